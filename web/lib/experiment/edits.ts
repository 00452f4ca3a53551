/** Checks a mid-run edit against its run, and puts it in the core's terms. */
import type { MethodInfo } from "../catalog-types";
import type { NativeEdit } from "../engine/native";
import type { Problem } from "../run/types";
import { unexpected } from "./error";
import { asNumbers, chooseParameters } from "./parameters";
import { flatten, oneHot } from "./rows";
import type { Edit, PointEdit } from "./types";
import { weightIndex } from "./weights";

export interface EditContext {
  problem: Problem;
  method: MethodInfo;
  methods: MethodInfo[];
}

export function nativeEdit(edit: Edit, context: EditContext, field: string): NativeEdit {
  const { problem, method, methods } = context;
  if ("training" in edit) {
    const { values } = chooseParameters(edit.training, method, methods, `${field}.training`);
    return { kind: "parameters", values: asNumbers(values) };
  }
  if ("weight" in edit) {
    const index = weightIndex(edit.weight, problem.sizes, `${field}.weight`);
    return { kind: "weight", index, value: edit.value, cut: false };
  }
  if ("cut" in edit) {
    const index = weightIndex(edit.cut, problem.sizes, `${field}.cut`);
    return { kind: "weight", index, value: 0, cut: true };
  }
  return "points" in edit ? pointEdit(edit.points, problem, `${field}.points`) : { kind: "time" };
}

function pointEdit(points: PointEdit, problem: Problem, field: string): NativeEdit {
  const { erase = [], inputs = [], targets = [], part = "train" } = points;
  if (targets.length !== inputs.length) {
    throw unexpected(`${field}.targets`, `a list of ${inputs.length}, as in inputs`, targets);
  }
  const coded =
    problem.task === "labels"
      ? oneHot(targets, problem.outputNames, `${field}.targets`)
      : flatten(targets, `${field}.targets`, problem.outputNames.length);
  const odd = problem.task === "signs" ? coded.values.find((t) => t !== 1 && t !== -1) : undefined;
  if (odd !== undefined) throw unexpected(`${field}.targets`, "1 or -1, as in the data", odd);
  return {
    kind: "points",
    erase,
    inputs: flatten(inputs, `${field}.inputs`, problem.inputNames.length),
    targets: coded,
    part,
  };
}
