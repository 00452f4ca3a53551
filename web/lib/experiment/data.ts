/** Turns an experiment's `data`, of any kind, into rows for the core. */
import * as v from "valibot";
import type { EngineCatalog, Limits } from "../catalog-types";
import type { Core } from "../engine/core";
import type { FlatRows, NativeData } from "../engine/native";
import { check, defined, exactly, wholeIn } from "./check";
import { ExperimentError, named, unexpected } from "./error";
import { parameterSchemas } from "./parameters";
import { flatten, oneHot } from "./rows";
import type { Data, GeneratedData, RowData, Split } from "./types";

export interface LoadedData extends NativeData {
  /** A checked copy of the experiment's `data`. */
  source: Data;
  inputNames: string[];
  outputNames: string[];
  /** The split that suits this data, where the usual one does not. */
  split?: Split;
  /** A NaN input is a missing one, which the core fills in. */
  allowsMissing?: boolean;
}

export function loadData(data: Data, catalog: EngineCatalog, core: Core): LoadedData {
  return "name" in data ? generate(data, catalog, core) : fromRows(data, catalog.limits);
}

function generate(data: GeneratedData, catalog: EngineCatalog, core: Core): LoadedData {
  const set = named(catalog.dataSets, data.name, "data.name");
  const schema = exactly({
    name: v.string(),
    seed: v.optional(wholeIn(0)),
    ...parameterSchemas(set.parameters),
  });
  const source = check(schema, defined(data), "data") as GeneratedData;
  const { name, seed = 1, ...parameters } = source;
  const made = core((native) => native.generate(name, parameters, seed));
  return {
    ...made,
    source,
    inputNames: ["x", "y"].slice(0, made.inputs.columns),
    outputNames: made.task === "labels" ? [..."ABCDEF"].slice(0, made.targets.columns) : ["t"],
  };
}

const rowData = exactly({
  inputs: v.unknown(),
  targets: v.unknown(),
  inputNames: v.optional(v.array(v.string())),
  targetNames: v.optional(v.array(v.string())),
});

export function fromRows(data: RowData, limits: Limits, allowsMissing = false): LoadedData {
  const source = check(rowData, data, "data") as RowData;
  const rows = source.inputs;
  if (!Array.isArray(rows) || rows.length === 0) {
    throw unexpected("data.inputs", "a list of one or more rows", rows);
  }
  if (!Array.isArray(source.targets) || source.targets.length !== rows.length) {
    throw unexpected("data.targets", `a list of ${rows.length}, as in inputs`, source.targets);
  }

  const classes = typeof source.targets[0] === "string" ? classesOf(source.targets, limits) : null;
  const outputs = classes?.length ?? widthOf(source.targets);
  const cells = rows.length * (widthOf(rows) + outputs);
  if (cells > limits.cells) throw unexpected("data", `at most ${limits.cells} cells`, cells);

  const inputs = flatten(rows, "data.inputs", undefined, allowsMissing);
  const targets = classes
    ? oneHot(source.targets, classes, "data.targets")
    : flatten(source.targets, "data.targets");
  return {
    source: {
      ...source,
      inputs: rows.map((row) => row.slice()),
      targets: source.targets.map((row) => row.slice()) as RowData["targets"],
    },
    inputs,
    targets,
    task: classes ? "labels" : areSigns(targets) ? "signs" : "regression",
    inputNames: namesOf(source.inputNames, inputs.columns, "x", "data.inputNames"),
    outputNames: classes ?? namesOf(source.targetNames, outputs, "t", "data.targetNames"),
    allowsMissing,
  };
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
