/** Which of the changes made during a run the exercise allows. */
import type { Engine } from "../engine/engine";
import { withRun } from "../engine/with-run";
import type { Change, Experiment, PointEdit } from "../experiment/types";
import type { Referee } from "./locks";
import { same } from "./same";

/** `drawn` holds the teacher's own points, which always come first. */
export function allowedChanges(
  made: Change[],
  drawn: Change[],
  setUp: Required<Pick<Experiment, "training">> & Experiment,
  referee: Referee,
  engine: Engine,
): Change[] {
  const keptDrawn = drawn.every((change, i) => same(change, made[i]));
  const allowed = keptDrawn || !referee.permits("data.points") ? [...drawn] : [];
  let time = setUp.training.time as number;
  let heldOut: Set<number> | undefined;

  const keepsSplit = ({ part = "train", inputs = [], erase = [] }: PointEdit): boolean => {
    if (part !== "train" && inputs.length > 0) return false;
    return !erase.some((row) => (heldOut ??= heldOutRows(engine, setUp, drawn)).has(row));
  };

  for (const change of made.slice(keptDrawn ? drawn.length : 0)) {
    if ("training" in change) {
      const entries = Object.entries(change.training).filter(
        ([name]) => name in setUp.training && referee.permits(`training.${name}`),
      );
      const training = Object.fromEntries(entries);
      if (entries.length > 0) allowed.push({ epoch: change.epoch, training });
      time = (training.time as number | undefined) ?? time;
    } else if ("points" in change) {
      const fair =
        referee.permits("data.points") &&
        (keepsSplit(change.points) || referee.permits("data.split"));
      if (fair) allowed.push(change);
    } else if ("stop" in change) {
      // Such a stop goes back to the best weights, so it is worth forging.
      if (time < Number.MAX_VALUE) allowed.push(change);
      else referee.broken.add("training.time");
    } else if (referee.permits("network.weights")) {
      allowed.push(change);
    }
  }
  return allowed;
}

function heldOutRows(engine: Engine, setUp: Experiment, changes: Change[]): Set<number> {
  return withRun(engine, { ...setUp, changes }, (run) => {
    return new Set([...run.points("validation").rows, ...run.points("test").rows]);
  });
}
