/** Loads an experiment's `data` when it is a table. */
import type { Limits } from "../catalog-types";
import type { Core } from "../engine/core";
import { tableRows } from "../table/rows";
import { parseTableData } from "../table/schema";
import type { TableData, TableInput } from "../table/types";
import type { LoadedData, SplitChooser } from "./data";
import { ExperimentError } from "./error";
import { codeRows, codeTargets } from "./row-data";
import type { Part, Split, Targets } from "./types";

function copyOf({ columns }: TableInput): TableInput {
  return { columns: columns.map((column) => ({ ...column, values: column.values.slice() })) };
}

/** The rows of each part, as a run on these targets would have them. */
function partsOf(
  targets: Targets,
  split: Required<Split>,
  limits: Limits,
  core: Core,
): Record<Exclude<Part, "test">, number[]> {
  const coded = codeTargets(targets, limits);
  const task = coded.classes ? "labels" : "regression";
  const { train, validation } = core((native) => native.split(coded.targets, task, split));
  return { train: Array.from(train), validation: Array.from(validation) };
}

export function fromTable(
  given: TableData,
  chooseSplit: SplitChooser,
  limits: Limits,
  core: Core,
): LoadedData {
  const source = parseTableData(given);
  let split!: Required<Split>;
  const { inputs, targets, inputNames, targetNames, ...table } = tableRows(
    source,
    (ownTargets, { from, test }) => {
      split = chooseSplit({ ...(from && { from }), ...(test && { test: 0 }) });
      // A run's own settings, given back, list the second file's rows.
      if (test && split.test !== 0 && String(split.test) !== String(test)) {
        throw new ExperimentError("split.test", "must be left out, as data.test has the test rows");
      }
      const parts = partsOf(ownTargets, test ? { ...split, test: 0 } : split, limits, core);
      // A fraction of both files would let the number of test rows move the validation rows.
      if (test) split = { ...split, validation: parts.validation, test };
      return parts.train;
    },
  );
  const allowsMissing = table.encoding.missing === "fill";
  const rows = codeRows({ inputs, targets, inputNames, targetNames }, limits, allowsMissing);
  return {
    ...rows,
    task: table.task === "classification" ? "labels" : "regression",
    source: {
      ...source,
      table: copyOf(source.table),
      ...(source.test && { test: copyOf(source.test) }),
    },
    split,
    table,
  };
}
