import { checkModel, classifyWithModel, predictWithModel } from "./model";
import { activationCurve } from "./activation-curve";
import { planSearch, trySize } from "./size-search";
import { brokenLocks, replayHandIn } from "./replay";
import { sketch } from "./sketch";
import { train } from "./train";

/** Every kind of job that `runJob` can start. */
export const jobs = {
  train,
  sketch,
  activationCurve,
  planSearch,
  trySize,
  checkModel,
  predictWithModel,
  classifyWithModel,
  replayHandIn,
  brokenLocks,
};

export type JobName = keyof typeof jobs;
