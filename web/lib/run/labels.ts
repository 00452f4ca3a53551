import type { Core } from "../engine/core";
import type { FlatRows } from "../engine/native";
import type { Problem } from "./types";

/** The class that each row of outputs or targets stands for. */
export function classLabels(
  core: Core,
  rows: FlatRows,
  { task, outputNames }: Pick<Problem, "task" | "outputNames">,
): string[] {
  const names = task === "signs" ? ["-1", "1"] : outputNames;
  const classes = core((native) => native.classes(rows, task));
  return Array.from(classes, (index) => names[index] ?? "0");
}
