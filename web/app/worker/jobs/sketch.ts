import { withRun } from "../../../lib/engine/with-run";
import type { GeneratedData } from "../../../lib/experiment/types";
import type { Points } from "../../../lib/run/types";
import type { Job } from "./job";

/** All the points of each data set, for its picture. */
export const sketch: Job<GeneratedData[], Points[]> = (engine, sets) =>
  sets.map((data) =>
    withRun(engine, { data, split: {}, network: { hidden: [] } }, (run) => run.points("train")),
  );
