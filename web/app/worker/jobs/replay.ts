import type { Control } from "../../../lib/classroom/controls";
import { enforce, type Attempt } from "../../../lib/classroom/locks";
import { replay, type Replay, type ReplayOrder } from "../../../lib/classroom/replay";
import type { Job } from "./job";

/** Reports once as it starts, so that waiting for a worker does not count against its limit. */
export const replayHandIn: Job<ReplayOrder, Replay, null> = (engine, order, report) => {
  report(null);
  return replay(engine, order);
};

export const brokenLocks: Job<Attempt, Control[]> = (engine, attempt) =>
  enforce(engine, attempt).broken;
