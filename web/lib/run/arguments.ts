/** Schemas for the arguments of a run's methods. */
import * as v from "valibot";
import { check, numberIn, wholeIn } from "../experiment/check";
import { unexpected } from "../experiment/error";
import { weightAddress } from "../experiment/schema";
import { weightIndex } from "../experiment/weights";
import type { Axis, Grid, Problem, WeightAxis } from "./types";

const mostValues = 16_000_000;
const axis = { from: numberIn(), to: numberIn(), count: wholeIn(1, 4096) };
const axes = v.array(v.object(axis));
const weightAxis = v.object({ ...axis, weight: weightAddress });

/** `perPoint` is how many numbers the result holds for each point. */
export function checkGrid(grid: Grid, problem: Problem, perPoint: number): Grid {
  const inputs = problem.inputNames.length;
  if (check(axes, grid, "grid").length !== inputs || inputs > 2) {
    throw unexpected("grid", `an axis for each of one or two inputs (there are ${inputs})`, grid);
  }
  const values = grid.reduce((product, { count }) => product * count, perPoint);
  if (values > mostValues) throw unexpected("grid", `at most ${mostValues} values`, values);
  return grid;
}

export function checkWeightAxis(
  given: WeightAxis,
  problem: Problem,
  field: string,
): Axis & { weight: number } {
  const checked = check(weightAxis, given, field);
  return { ...checked, weight: weightIndex(checked.weight, problem.sizes, `${field}.weight`) };
}

/** Checked by hand, because a step can cost less than a schema does. */
export function checkEpochs(epochs: number, field: string): number {
  if (epochs >= 0 && (Number.isInteger(epochs) || epochs === Infinity)) return epochs;
  throw unexpected(field, "a whole number from 0", epochs);
}
