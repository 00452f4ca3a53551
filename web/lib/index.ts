import type { EngineCatalog } from "./catalog-types";
import { sharedEngine } from "./engine/shared";
import type { Experiment } from "./experiment/types";
import { readCourse } from "./lessons/course";
import type { Lesson } from "./lessons/types";
import type { Run } from "./run/types";

export { ExperimentError } from "./experiment/error";
export * from "./model";
export { SavedError } from "./saved";
export * from "./search";
export * from "./table";
export type * from "./catalog-types";
export type * from "./experiment/types";
export type { Lesson, Task } from "./lessons/types";
export type * from "./run/types";

export interface Catalog extends EngineCatalog {
  lessons: Lesson[];
}

/** A run at epoch 0. Rejects with an `ExperimentError` that names the field and value at fault. */
export async function createRun(experiment: Experiment): Promise<Run> {
  return (await sharedEngine()).createRun(experiment);
}

/** Every method, activation, data set, preset and lesson, with defaults, ranges and limits. */
export async function catalog(): Promise<Catalog> {
  return { ...structuredClone((await sharedEngine()).catalog), lessons: readCourse() };
}
