/** The figures of a race, for the table and its file alike. */
import type { Standing } from "../../lib/explore/race";
import type { Summary } from "../../lib/run/types";
import type { CsvCell } from "../../lib/table/csv";
import { pairedName } from "../names/names";
import { formatCount, formatError, formatNumber, formatPercent } from "../ui/format";
import type { Language } from "../ui/texts";
import type { Entrant, Race } from "./race";
import { texts } from "./texts";

export interface Column {
  id: "epochs" | "time" | "error" | "accuracy" | "rmse";
  of(standing: Standing): Summary | null;
  format(value: number): string;
}

// A run can be over within one tick of the clock.
const milliseconds = (seconds: number): string =>
  seconds > 0 ? formatNumber(1000 * seconds, 2) : "≈ 0";

export function columnsOf({ plan, entrants }: Race): Column[] {
  const test: Column = plan.hasClasses
    ? { id: "accuracy", of: (s) => s.test, format: formatPercent }
    : { id: "rmse", of: (s) => s.test, format: formatError };
  return [
    { id: "epochs", of: (s) => s.epochs, format: (value) => formatCount(Math.round(value)) },
    { id: "time", of: (s) => s.seconds, format: milliseconds },
    { id: "error", of: (s) => s.error, format: formatError },
    ...(entrants.some(({ standing }) => standing?.test) ? [test] : []),
  ];
}

export function entrantName(
  { plan: { subject } }: Race,
  { value }: Entrant,
  language: Language,
): string {
  if (subject === "rate") return `lr = ${value}`;
  return subject === "size"
    ? texts[language].neurons(Number(value))
    : pairedName(subject, value, language);
}

const STATISTICS = ["median", "lowerQuartile", "upperQuartile", "min", "max"] as const;

/** At full precision, with time in seconds. */
export function raceTable(race: Race, entrants: Entrant[], language: Language): CsvCell[][] {
  const t = texts[language];
  const columns = columnsOf(race);
  const names = columns.flatMap(({ id }) =>
    STATISTICS.map(
      (statistic) => `${id === "time" ? t.seconds : t.columns[id]}: ${t.statistics[statistic]}`,
    ),
  );
  const rows = entrants.flatMap(({ value, standing }) => {
    if (!standing) return [];
    const figures = columns.flatMap((column) =>
      STATISTICS.map((key) => column.of(standing)?.[key]),
    );
    return [
      [
        value,
        race.plan.loss,
        race.plan.goal,
        standing.finishes.length,
        standing.reached,
        ...figures,
      ],
    ];
  });
  return [[t.subjects[race.plan.subject], t.loss, t.goal, t.seeds, t.reached, ...names], ...rows];
}

/** Who won, in a sentence. A median of epochs or time counts only if most runs reached the goal. */
export function verdict(race: Race, language: Language): string {
  const t = texts[language];
  const done = race.entrants.filter(({ standing }) => standing);
  if (done.length === 0) return "";
  const reliable = done.filter(({ standing }) => 2 * standing!.reached > standing!.finishes.length);
  const least = (among: typeof done, key: "epochs" | "seconds" | "error"): string => {
    const best = among.reduce((a, b) =>
      b.standing![key].median < a.standing![key].median ? b : a,
    );
    return entrantName(race, best, language);
  };
  return reliable.length > 0
    ? t.winners(least(reliable, "epochs"), least(reliable, "seconds"))
    : t.closest(least(done, "error"));
}
