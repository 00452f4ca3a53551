import type { Lab } from "../state/lab";

export function hasTrained({ status }: Lab): boolean {
  return status.epoch > 0 || status.stop !== null;
}

/** Whether the lab holds trained weights that are standing still. */
export function isTrained(lab: Lab): boolean {
  return !lab.playing && hasTrained(lab);
}

/** Changes, item by item, whenever the lab's weights may have. */
export function weightsKey({ info, status, playing, experiment }: Lab): unknown[] {
  return [info, status.epoch, playing, experiment.changes?.length];
}

export function sameKey(a: unknown[], b: unknown[]): boolean {
  return a.length === b.length && a.every((item, i) => item === b[i]);
}
