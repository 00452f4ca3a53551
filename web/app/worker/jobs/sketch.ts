import type { GeneratedData } from "../../../lib/experiment/types";
import type { Points } from "../../../lib/run/types";
import type { Job } from "./job";

/** All the points of each data set, for its picture. */
export const sketch: Job<GeneratedData[], Points[]> = (engine, sets) =>
  sets.map((data) => {
    const run = engine.createRun({ data, split: {}, network: { hidden: [] } });
    try {
      return run.points("train");
    } finally {
      run.dispose();
    }
  });
