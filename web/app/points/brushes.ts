import type { PointEdit } from "../../lib/experiment/types";
import type { Spot } from "../plot/pad";
import type { SeriesStyle } from "../plot/types";
import { classLook, classNames } from "../result/samples";
import { formatNumber } from "../ui/format";
import type { RunInfo } from "../worker/protocol";

/** A kind of point that can be added. */
export interface Brush extends SeriesStyle {
  /** A class label or a target. On a curve there is none: the height is the target. */
  target?: string | number;
}

export function brushesFor({ problem, inputCount, targets }: RunInfo): Brush[] {
  if (inputCount === 1) return [{ label: "", color: "accent", marker: "circle" }];
  if (problem.task === "regression") {
    const level = (target: number): Pick<Brush, "label" | "target"> => ({
      label: `t = ${formatNumber(target, 2)}`,
      target: Number(target.toPrecision(2)),
    });
    return [
      { ...level(targets[1]), color: "blue", marker: "circle" },
      { ...level(targets[0]), color: "orange", marker: "triangle" },
    ];
  }
  return classNames(problem).map((label, index) => ({
    label,
    ...classLook(index),
    target: problem.task === "signs" ? 2 * index - 1 : label,
  }));
}

/** The edit that adds a point at each spot of the result plot. */
export function added(spots: Spot[], target: Brush["target"]): PointEdit {
  if (target === undefined) {
    return { inputs: spots.map(([x]) => [x]), targets: spots.map(([, t]) => [t]) };
  }
  const targets = typeof target === "string" ? spots.map(() => target) : spots.map(() => [target]);
  return { inputs: spots, targets };
}
