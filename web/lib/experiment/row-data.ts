/** Checks rows of inputs and targets, and codes them for the core. */
import * as v from "valibot";
import type { Limits } from "../catalog-types";
import type { FlatRows } from "../engine/native";
import { check, exactly } from "./check";
import type { LoadedData } from "./data";
import { ExperimentError, unexpected } from "./error";
import { flatten, oneHot } from "./rows";
import type { RowData, Targets } from "./types";

const rowData = exactly({
  inputs: v.unknown(),
  targets: v.unknown(),
  inputNames: v.optional(v.array(v.string())),
  targetNames: v.optional(v.array(v.string())),
});

export function fromRows(data: RowData, limits: Limits): LoadedData {
  const source = check(rowData, data, "data") as RowData;
  const rows = source.inputs;
  if (!Array.isArray(rows) || rows.length === 0) {
    throw unexpected("data.inputs", "a list of one or more rows", rows);
  }
  if (!Array.isArray(source.targets) || source.targets.length !== rows.length) {
    throw unexpected("data.targets", `a list of ${rows.length}, as in inputs`, source.targets);
  }

  return {
    ...codeRows(source, limits),
    source: {
      ...source,
      inputs: rows.map((row) => row.slice()),
      targets: source.targets.map((row) => row.slice()) as RowData["targets"],
    },
  };
}

export function codeRows(
  data: RowData,
  limits: Limits,
  allowsMissing = false,
): Omit<LoadedData, "source"> {
  const { targets, classes } = codeTargets(data.targets, limits, widthOf(data.inputs));
  const inputs = flatten(data.inputs, "data.inputs", undefined, allowsMissing);
  return {
    inputs,
    targets,
    task: classes ? "labels" : areSigns(targets) ? "signs" : "regression",
    inputNames: namesOf(data.inputNames, inputs.columns, "x", "data.inputNames"),
    outputNames: classes ?? namesOf(data.targetNames, targets.columns, "t", "data.targetNames"),
    allowsMissing,
  };
}

/** `inputs` is how many cells of each row count towards the limit beside the targets. */
export function codeTargets(
  given: Targets,
  limits: Limits,
  inputs = 0,
): { targets: FlatRows; classes: string[] | null } {
  const classes = typeof given[0] === "string" ? classesOf(given, limits) : null;
  const cells = given.length * (inputs + (classes?.length ?? widthOf(given)));
  if (cells > limits.cells) throw unexpected("data", `at most ${limits.cells} cells`, cells);
  const field = "data.targets";
  return { targets: classes ? oneHot(given, classes, field) : flatten(given, field), classes };
}

function widthOf(rows: unknown[]): number {
  return Array.isArray(rows[0]) ? rows[0].length : 0;
}

function classesOf(labels: unknown[], limits: Limits): string[] {
  const classes = [...new Set(check(v.array(v.string()), labels, "data.targets"))].sort();
  if (classes.length > limits.neurons) {
    throw unexpected("data.targets", `at most ${limits.neurons} classes`, classes.length);
  }
  if (classes.length < 2) {
    throw new ExperimentError("data.targets", `every row has the one class "${classes[0]}"`);
  }
  return classes;
}

function areSigns({ values, columns }: FlatRows): boolean {
  const both = values.includes(1) && values.includes(-1);
  return columns === 1 && both && values.every((value) => value === 1 || value === -1);
}

function namesOf(
  given: string[] | undefined,
  count: number,
  stem: string,
  field: string,
): string[] {
  if (given && given.length !== count) throw unexpected(field, `a list of ${count}`, given);
  return given ?? Array.from({ length: count }, (_, i) => (count === 1 ? stem : stem + (i + 1)));
}
