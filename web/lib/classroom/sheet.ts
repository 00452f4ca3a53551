/** A marked batch in words: what the page's table and the CSV both show. */
import type { Language } from "../language";
import { toCsv } from "../table/csv";
import { controlName } from "./controls";
import { describeGoal, describeValue, measureName } from "./goal-texts";
import type { Goal, GoalResult } from "./goals";
import type { Claim, Mark, Row } from "./mark";
import { sheetTexts } from "./sheet-texts";
import { studentKey } from "./student-seed";

export interface Line {
  row: Row;
  result: "passed" | "failed" | "unmarked";
  locks: string;
  replay: string;
  identical: string;
  notes: string[];
}

export function sheetLines(
  rows: Row[],
  language: Language,
  explain = (error: Error): string => error.message,
): Line[] {
  const t = sheetTexts[language];
  const groups = identicalRuns(rows);
  const groupSizes = tally(groups);
  const students = tally(rows.map(({ claim }) => claim && studentKey(claim.student)));
  const rules = tally(rows.map(({ claim }) => claim?.ownRules));
  const commonest = Math.max(...rules.values());

  return rows.map((row, i) => {
    const { claim, mark, error } = row;
    const group = groups[i];
    const broken = mark?.broken.map((control) => controlName(control, language));
    const notes = [
      error && explain(error),
      claim && mark && claimNote(claim, mark, language),
      mark?.altered && t.altered,
      claim?.ownRules && (rules.get(claim.ownRules)! < commonest ? t.outlier : t.ownRules),
      claim && students.get(studentKey(claim.student))! > 1 && t.repeated,
    ];
    return {
      row,
      result: !mark ? "unmarked" : mark.passed ? "passed" : "failed",
      locks: !broken ? "" : broken.length > 0 ? t.broken(broken) : t.kept,
      replay: mark ? t.replays[mark.replay] : "",
      identical: group ? t.group(group, groupSizes.get(group)!) : "",
      notes: notes.filter((note) => typeof note === "string"),
    };
  });
}

function tally<Key>(keys: (Key | undefined)[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) if (key !== undefined) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/**
 * A group number for each row that ends on the same weights as another. Claimed weights count as
 * well as replayed ones, since a copy under another name replays from another seed.
 */
function identicalRuns(rows: Row[]): (number | undefined)[] {
  const firstWith = new Map<string, number>();
  const leaders = rows.map(({ claim, mark }, i) => {
    const keys = [claim?.result, mark?.outcome].flatMap((end) =>
      end ? [JSON.stringify(end.weights.map(({ w, b }) => [w, b]))] : [],
    );
    const leader = Math.min(i, ...keys.map((key) => firstWith.get(key) ?? i));
    for (const key of keys) if (!firstWith.has(key)) firstWith.set(key, leader);
    return leader;
  });
  const shared = [...tally(leaders)].filter(([, size]) => size > 1);
  const numbers = new Map(shared.map(([leader], i) => [leader, i + 1]));
  return leaders.map((leader) => numbers.get(leader));
}

/** What the hand-in says of itself, where the replay does not bear it out. */
function claimNote({ result, engine }: Claim, mark: Mark, language: Language): string | undefined {
  if (mark.replay === "agrees") return undefined;
  const t = sheetTexts[language];
  const goals: Goal[] = [...mark.goals.map(({ goal }) => goal), { measure: "epochs" }];
  const figures = goals.flatMap((goal) => {
    const [value, replayed] = [result, mark.outcome].map(({ stop, figures }) =>
      goal.measure === "stop" ? stop : (figures[goal.measure] ?? null),
    );
    if (mark.replay === "differs" && value === replayed) return [];
    return `${measureName(goal.measure, language)} ${describeValue({ goal, value }, language)}`;
  });
  const distinct = [...new Set(figures)];
  return mark.replay === "differs" ? t.claims(distinct) : t.otherEngine(engine, distinct);
}

/** A line's goals, by their headings. */
export function goalsOf({ row }: Line, language: Language): Map<string, GoalResult> {
  return new Map(row.mark?.goals.map((each) => [describeGoal(each.goal, language), each]));
}

export function goalColumns(lines: Line[], language: Language): string[] {
  return [...new Set(lines.flatMap((line) => [...goalsOf(line, language).keys()]))];
}

/** A spreadsheet would drop a leading zero, round a long number, or see a date in 3-12. */
function asText(name: string): string {
  const looksNumeric = /^\s*[+-]?\d[\d\s.,/:%E-]*$/i.test(name);
  return looksNumeric && !/^[1-9]\d{0,10}$/.test(name) ? `'${name}` : name;
}

/** Two columns a goal, and one a question. */
export function sheetCsv(lines: Line[], language: Language): string {
  const t = sheetTexts[language];
  const goals = goalColumns(lines, language);
  const questions = [...new Set(lines.flatMap(({ row }) => row.claim?.questions ?? []))];

  const heading = [
    ...[t.file, t.student, t.result, t.goalsMet],
    ...goals.flatMap((goal) => [goal, t.reached(goal)]),
    ...[t.locks, t.replay, t.identical, t.notes, ...questions],
  ];
  const body = lines.map((line) => {
    const { submission, claim, mark } = line.row;
    const results = goalsOf(line, language);
    return [
      ...[asText(submission.name), asText(claim?.student ?? ""), t.results[line.result]],
      mark?.goals.filter(({ met }) => met).length,
      ...goals.flatMap((goal) => {
        const result = results.get(goal);
        return result ? [result.met ? t.met : t.missed, result.value] : [null, null];
      }),
      ...[line.locks, line.replay, line.identical, line.notes.join(" ")],
      ...questions.map((question) =>
        asText(claim?.answers[claim.questions.indexOf(question)] ?? ""),
      ),
    ];
  });
  return toCsv([heading, ...body]);
}
