import type { Experiment } from "../../../lib/experiment/types";
import * as plans from "../../../lib/search/plan";
import * as trials from "../../../lib/search/trial";
import type { Job } from "./job";

export const planSearch: Job<
  { experiment: Experiment; options: plans.SearchOptions },
  plans.SearchPlan
> = (engine, { experiment, options }) => plans.planSearch(engine, experiment, options);

/** Reports after each restart. */
export const trySize: Job<
  { experiment: Experiment; plan: plans.SearchPlan; size: number },
  trials.SizeResult,
  void
> = (engine, { experiment, plan, size }, report) =>
  trials.trySize(engine, experiment, plan, size, report);
