/** Turns an experiment's `data`, of any kind, into rows for the core. */
import * as v from "valibot";
import type { EngineCatalog } from "../catalog-types";
import type { Core } from "../engine/core";
import type { NativeData } from "../engine/native";
import type { TableUse } from "../table/types";
import { check, defined, exactly, wholeIn } from "./check";
import { named } from "./error";
import { parameterSchemas } from "./parameters";
import { fromRows } from "./row-data";
import { fromTable } from "./table";
import type { Data, GeneratedData, Split } from "./types";

export interface LoadedData extends NativeData {
  /** A checked copy of the experiment's `data`. */
  source: Data;
  inputNames: string[];
  outputNames: string[];
  /** Set where loading had to settle the split. */
  split?: Required<Split>;
  table?: TableUse;
  /** A NaN input is a missing one, which the core fills in. */
  allowsMissing?: boolean;
}

/** The experiment's split, given what suits the data in place of the usual one. */
export type SplitChooser = (suits?: Split) => Required<Split>;

export function loadData(
  data: Data,
  chooseSplit: SplitChooser,
  catalog: EngineCatalog,
  core: Core,
): LoadedData {
  if ("table" in data) return fromTable(data, chooseSplit, catalog.limits, core);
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
