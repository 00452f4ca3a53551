/** What an entry in the browser's history stands for. */
import { restarted } from "../../lib/experiment/restart";
import type { Experiment } from "../../lib/experiment/types";
import type { LinkOptions } from "../../lib/link";
import { experimentFormat, stamped, toJson } from "../../lib/saved";
import { formulaOf } from "../data/formula-name";
import type { RunInfo } from "../worker/protocol";
import { bulkOf, withoutBulk } from "./shelf";

/** What the lab held when the current entry was written or opened. */
export interface Kept {
  experiment: Experiment;
  info?: RunInfo;
  section: string;
  tool: string | null;
  /** Set once this visit to the entry has shelved it. */
  workId?: string;
  /** A link from outside, or one that did not open, is left as it is. */
  asReceived?: boolean;
}

/** Only entries that this page wrote have an epoch. */
export function notedEpoch(): number | undefined {
  return (history.state as { epoch?: number } | null)?.epoch;
}

/** False for the address of a lesson or an exercise. */
export function isOurs(options: LinkOptions): boolean {
  const onlyPlaces = Object.keys(options).every((key) => key === "section" || key === "tool");
  return onlyPlaces || "experiment" in options || "work" in options;
}

export function holdsOwnData({ data }: Experiment): boolean {
  return data !== undefined && !("name" in data) && formulaOf(data) === undefined;
}

/** Equal but for the epoch. Rows and tables count as equal only to themselves. */
export function sameRun(a: Experiment, b: Experiment): boolean {
  const text = (experiment: Experiment): string =>
    toJson(stamped(experimentFormat, { ...withoutBulk(experiment), epoch: 0 }));
  const [mine, theirs] = [a, b].map((experiment) => bulkOf(experiment).map(([, value]) => value));
  const sameBulk = mine.length === theirs.length && mine.every((value, i) => value === theirs[i]);
  return sameBulk && text(a) === text(b);
}

/** Another set-up gets an entry of its own; training, editing or resetting a run does not. */
export function sameEntry(a: Kept, b: Kept): boolean {
  const setup = ({ experiment }: Kept): string => toJson({ ...restarted(experiment), data: null });
  if (a.section !== b.section || a.experiment.data !== b.experiment.data) return false;
  return a.info === b.info || setup(a) === setup(b);
}
