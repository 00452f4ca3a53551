import { restarted } from "../experiment/restart";
import type { Experiment } from "../experiment/types";
import type { Exercise } from "./documents";
import { studentSeed } from "./student-seed";

/** The experiment that this student starts from. */
export function startOf(exercise: Exercise, student: string): Experiment {
  const start = restarted(exercise.experiment);
  return exercise.ownSeed ? { ...start, seed: studentSeed(student) } : start;
}
