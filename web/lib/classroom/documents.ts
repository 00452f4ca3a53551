/** The two files of a classroom: the teacher's exercise and the student's hand-in. */
import * as v from "valibot";
import { anyObject, check, exactly, numberIn, wholeIn } from "../experiment/check";
import type { Experiment, LayerWeights } from "../experiment/types";
import type { Stop } from "../run/types";
import { stamped, type Format } from "../saved";
import { accesses, isControl, type Access } from "./controls";
import { goalSchema, goalStops, measured, measures } from "./goals";
import type { Goal, Measure, RunFacts } from "./goals";
import { studentKey } from "./student-seed";

export const exerciseFormat = { kind: "exercise", version: 1 } as const;
export const handInFormat = { kind: "hand-in", version: 1 } as const;

/** Characters, or entries for the lists. */
export const classroomLimits = {
  title: 200,
  task: 20_000,
  question: 1000,
  questions: 20,
  goals: 20,
  student: 100,
  answer: 10_000,
  handInMegabytes: 50,
} as const;

export interface Exercise {
  title: string;
  /** Markdown. */
  task: string;
  questions: string[];
  goals: Goal[];
  /** By control id. `accessTo` knows the defaults. */
  controls: Record<string, Access>;
  /** Each student's seed comes from their name. */
  ownSeed: boolean;
  experiment: Experiment;
}

/** How a run ended. A measure that the run lacks is left out. */
export interface Outcome {
  stop: Stop | null;
  figures: Partial<Record<Measure, number>>;
  weights: LayerWeights[];
}

export interface HandIn {
  student: string;
  answers: string[];
  /** As the student received it. Marking prefers the teacher's own copy. */
  exercise: Exercise;
  /** With its engine version and the epoch reached. */
  experiment: Experiment;
  /** Only a claim, until a replay gives the same. */
  result: Outcome;
}

export function outcomeOf(facts: RunFacts, weights: LayerWeights[]): Outcome {
  const figures = measures.map((measure) => [measure, measured(measure, facts)] as const);
  const known = figures.filter(([, value]) => value !== null);
  return { stop: facts.status.stop, figures: Object.fromEntries(known), weights };
}

function text(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(most, `at most ${most} characters`));
}

function list<T>(item: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(item), v.maxLength(most, `a list of at most ${most}`));
}

function saved<Entries extends v.ObjectEntries>(format: Format, entries: Entries): v.GenericSchema {
  return v.pipe(
    exactly({ kind: v.literal(format.kind), version: v.literal(format.version), ...entries }),
    v.transform(({ kind, version, ...content }) => content),
  );
}

const limits = classroomLimits;

// An experiment is checked in full when it is run.
const exerciseSchema = saved(exerciseFormat, {
  title: v.optional(text(limits.title), ""),
  task: v.optional(text(limits.task), ""),
  questions: v.optional(list(text(limits.question), limits.questions), () => []),
  goals: v.optional(list(goalSchema, limits.goals), () => []),
  controls: v.optional(
    v.pipe(
      anyObject,
      v.record(v.pipe(v.string(), v.check(isControl, "a control")), v.picklist(accesses)),
    ),
    () => ({}),
  ),
  ownSeed: v.optional(v.boolean(), false),
  experiment: anyObject,
});

const handInSchema = saved(handInFormat, {
  student: v.pipe(
    text(limits.student),
    v.check((name) => studentKey(name) !== "", "a name or number"),
  ),
  answers: list(text(limits.answer), limits.questions),
  exercise: exerciseSchema,
  experiment: v.looseObject({ engine: wholeIn(1), epoch: wholeIn(0) }),
  result: exactly({
    stop: v.nullable(v.picklist([...goalStops, "time"])),
    figures: v.record(v.picklist(measures), numberIn()),
    weights: v.array(exactly({ w: v.array(v.array(numberIn())), b: v.array(numberIn()) })),
  }),
});

/** Checks what `readSaved` or `unpackLink` gave. Throws an error that names the field at fault. */
export function parseExercise(saved: unknown): Exercise {
  return check(exerciseSchema, saved) as Exercise;
}

export function parseHandIn(saved: unknown): HandIn {
  return check(handInSchema, saved) as HandIn;
}

/** What to give `writeSaved` or `packLink`. */
export function handInDocument(handIn: HandIn): object {
  return { ...handIn, exercise: stamped(exerciseFormat, handIn.exercise) };
}
