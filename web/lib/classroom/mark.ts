/** Marks one hand-in. The command and the page differ only in how they run the replay. */
import { unpackLink } from "../link";
import { readSaved, SavedError } from "../saved";
import type { Control } from "./controls";
import { classroomLimits, handInFormat, outcomeOf, parseHandIn } from "./documents";
import type { Exercise, HandIn, Outcome } from "./documents";
import { checkGoal, type GoalResult } from "./goals";
import type { Replay, ReplayOrder } from "./replay";
import { same } from "./same";

/** How long one replay may take, unless the teacher allows more. */
export const replaySeconds = 5;

export class TooSlow extends Error {
  constructor(readonly seconds: number) {
    super(`The replay did not finish within ${seconds} s.`);
  }
}

/** Rejects with `TooSlow` once its limit has passed. */
export type Replayer = (order: ReplayOrder) => Promise<Replay>;

export interface Submission {
  name: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export interface Mark {
  /** On the replay, never on the claim. */
  goals: GoalResult[];
  broken: Control[];
  /** `unverified` is a claim from another engine version, which this one cannot check. */
  replay: "agrees" | "differs" | "unverified";
  outcome: Outcome;
  /** The hand-in's copy of the exercise has other rules than the teacher's. */
  altered: boolean;
  passed: boolean;
}

/** What the sheet needs of a hand-in. Its data stays behind: a batch could not all be kept. */
export interface Claim extends Pick<HandIn, "student" | "answers" | "result"> {
  engine: number;
  questions: string[];
  /** The rules in its own copy of the exercise, where it was marked by those. */
  ownRules?: string;
}

/** A row has a `mark`, or else the `error` that prevented one. */
export interface Row {
  submission: Submission;
  claim?: Claim;
  mark?: Mark;
  error?: Error;
}

/** Never rejects. Without the teacher's exercise, the hand-in's own copy stands in for it. */
export async function markSubmission(
  submission: Submission,
  replayer: Replayer,
  teachers?: Exercise,
): Promise<Row> {
  const row: Row = { submission };
  try {
    const handIn = await readHandIn(submission);
    const { student, answers, experiment, result } = handIn;
    const exercise = teachers ?? handIn.exercise;
    const ownRules = teachers ? undefined : JSON.stringify(rulesOf(exercise));
    const { questions } = exercise;
    row.claim = { student, answers, result, engine: experiment.engine!, questions, ownRules };
    const finished = result.stop !== null;
    row.mark = judge(handIn, exercise, await replayer({ exercise, student, experiment, finished }));
  } catch (error) {
    row.error = error as Error;
  }
  return row;
}

/** How a hand-in that was copied as text begins. */
export const handInPrefix = `#${handInFormat.kind}=`;

export async function readHandIn(submission: Submission): Promise<HandIn> {
  const limit = classroomLimits.handInMegabytes;
  if (submission.size > limit * 1e6) {
    throw new SavedError("too-large", `The file is larger than ${limit} MB.`, String(limit));
  }
  const bytes = await submission.read();
  const copied = new TextDecoder().decode(bytes.subarray(0, 64)).trim().startsWith(handInPrefix);
  return parseHandIn(
    copied
      ? await unpackLink(handInFormat, new TextDecoder().decode(bytes))
      : readSaved(handInFormat, bytes),
  );
}

/** All of an exercise that a mark depends on. Its wording may be mended after it was handed out. */
function rulesOf({ goals, controls, ownSeed, experiment }: Exercise): object {
  return { goals, controls, ownSeed, experiment };
}

function judge(handIn: HandIn, exercise: Exercise, replayed: Replay): Mark {
  const { experiment, result } = handIn;
  const { facts, broken } = replayed;
  const outcome = outcomeOf(facts, replayed.weights);
  const goals = exercise.goals.map((goal) => checkGoal(goal, facts));
  const agrees = same(outcome, result) && experiment.epoch === facts.status.epoch;
  const checked = agrees ? "agrees" : "differs";
  const replay = experiment.engine === replayed.engine ? checked : "unverified";
  return {
    goals,
    broken,
    replay,
    outcome,
    altered: !same(rulesOf(handIn.exercise), rulesOf(exercise)),
    passed: goals.every(({ met }) => met) && broken.length === 0 && replay !== "differs",
  };
}
