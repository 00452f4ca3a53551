import { race } from "../../../lib/explore/race";
import { descend, frameMinimum, retrace, survey } from "../../../lib/explore/surface";
import { checkModel, classifyWithModel, predictWithModel } from "./model";
import { activationCurve } from "./activation-curve";
import { planSearch, trySize } from "./size-search";
import { brokenLocks, replayHandIn } from "./replay";
import { sketch } from "./sketch";

/** Every kind of job that `runJob` can start. */
export const jobs = {
  sketch,
  frameMinimum,
  survey,
  retrace,
  descend,
  race,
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
