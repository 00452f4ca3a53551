import type { Targets } from "../experiment/types";
import { inputNames, labelFinder, numberAt, RowReader, valueAt } from "./encoding";
import { note, TableError, type TableNote } from "./messages";
import { findColumns } from "./names";
import { planEncoding } from "./plan";
import { parseTableData, toTable } from "./schema";
import type { Column, Encoding, LeftOutRow, Table, TableData, TableRows } from "./types";

/** Says which of the first table's rows will train, given their targets and the split that suits. */
export type TrainingRowChooser = (
  targets: Targets,
  suits: { from?: "end"; test?: number[] },
) => number[];

interface SortedRows {
  targets: Column[];
  usable: number[];
  unlabelled: number[];
  leftOut: LeftOutRow[];
}

function sortRows(encoding: Encoding, table: Table): SortedRows {
  const reader = new RowReader(encoding, table);
  const targets = findColumns(table, encoding.targets);
  const sorted: SortedRows = { targets, usable: [], unlabelled: [], leftOut: [] };
  for (const row of reader.order) {
    const gap = reader.gap(row);
    const empty = targets.filter((column) => valueAt(column, row) === null);
    if (gap) sorted.leftOut.push(gap);
    else if (empty.length === 0) sorted.usable.push(row);
    else if (empty.length === targets.length) sorted.unlabelled.push(row);
    else sorted.leftOut.push({ row, reason: "missing-target", column: empty[0].name });
  }
  if (sorted.usable.length === 0) {
    const gap = sorted.leftOut.find(({ reason }) => reason !== "no-history");
    throw new TableError("no-rows", { column: gap?.column ?? targets[0].name });
  }
  return sorted;
}

function numericTargets({ targets, usable }: SortedRows): number[][] {
  return usable.map((row) => targets.map((column) => numberAt(column, row)!));
}

/** Of several target columns, the one that holds a 1 names the class. */
function labelAt(targets: Column[], row: number): string {
  if (targets.length === 1) return String(targets[0].values[row]);
  const flagged = targets.filter((column) => numberAt(column, row) === 1);
  if (flagged.length === 1) return flagged[0].name;
  throw new TableError("several-class-targets", { sample: row + 1, count: flagged.length });
}

/** The second file's labels take the first file's spelling. */
function classLabels(main: SortedRows, test: SortedRows | undefined): string[] {
  const read = ({ targets, usable }: SortedRows): string[] =>
    usable.map((row) => labelAt(targets, row));
  const labels = read(main);
  const classes = [...new Set(labels)];
  if (classes.length < 2) {
    throw new TableError("one-class", { column: main.targets[0].name, value: classes[0] });
  }
  const find = labelFinder(classes);
  const known = (value: string): string => {
    if (find(value) >= 0) return classes[find(value)];
    throw new TableError("unseen-class", { value, known: classes });
  };
  return labels.concat(test ? read(test).map(known) : []);
}

/** Only training rows give categories: one input more would change every starting weight. */
function withCategories(plan: Encoding, table: Table, rows: number[]): Encoding {
  if (!plan.inputs.some(({ categories }) => categories)) return plan;
  const reader = new RowReader(plan, table);
  const inputs = plan.inputs.map((input, index) => {
    if (!input.categories) return input;
    const values = rows.map((row) => reader.value(index, row)).filter((value) => value !== null);
    return { ...input, categories: [...new Set(values.map(String))].sort() };
  });
  return { ...plan, inputs };
}

function encodeAll(reader: RowReader, rows: number[], notes: Map<string, TableNote>): number[][] {
  return rows.map((row) => {
    const unseen = reader.unseen(row);
    if (unseen && !notes.has(unseen.column)) {
      const { column, value } = unseen;
      notes.set(column, note("untrained-category", { column, value }));
    }
    return reader.encode(row);
  });
}

/**
 * Turns a table into the rows that the engine takes. Without `chooseTraining`, every row of the
 * first table counts as a training row.
 */
export function tableRows(input: TableData, chooseTraining?: TrainingRowChooser): TableRows {
  const data = parseTableData(input);
  const table = toTable(data.table);
  const testTable = data.test && toTable(data.test);
  const { task, encoding: plan } = planEncoding(data, table);
  const main = sortRows(plan, table);
  const test = testTable && sortRows(plan, testTable);
  const targets =
    task === "classification"
      ? classLabels(main, test)
      : numericTargets(main).concat(test ? numericTargets(test) : []);

  const training = chooseTraining?.(targets.slice(0, main.usable.length), {
    from: task === "series" ? "end" : undefined,
    test: test?.usable.map((_, index) => main.usable.length + index),
  });
  const encoding = withCategories(
    plan,
    table,
    training?.map((row) => main.usable[row]) ?? main.usable,
  );

  const notes = new Map<string, TableNote>();
  const reader = new RowReader(encoding, table);
  let inputs = encodeAll(reader, main.usable, notes);
  let { leftOut } = main;
  const predicted = main.unlabelled.filter((row) => {
    const column = reader.unseen(row)?.column;
    if (column !== undefined) leftOut.push({ row, reason: "unseen-category", column });
    return column === undefined;
  });
  if (test && testTable) {
    inputs = inputs.concat(encodeAll(new RowReader(encoding, testTable), test.usable, notes));
    const unlabelled = test.unlabelled.map((row): LeftOutRow => ({
      row,
      reason: "missing-target",
      column: plan.targets[0],
    }));
    const untested = [...test.leftOut, ...unlabelled];
    leftOut = leftOut.concat(untested.map((entry) => ({ ...entry, inTest: true })));
  }
  return {
    task,
    inputs,
    targets,
    inputNames: inputNames(encoding),
    targetNames: encoding.targets,
    sourceRows: main.usable.concat(test?.usable ?? []),
    leftOut,
    toPredict: { inputs: predicted.map((row) => reader.encode(row)), sourceRows: predicted },
    encoding,
    notes: [...notes.values()],
  };
}
