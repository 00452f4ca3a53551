/** `run --data`: the options that open a table, and what the command says about it. */
import { readFile, stat } from "node:fs/promises";
import { checkFileSize } from "../lib/table/limits";
import { readTable } from "../lib/table/read";
import type { OpenedTable, ReadOptions, TableData, TableUse } from "../lib/table/types";

const one = { type: "string" } as const;
const many = { type: "string", multiple: true } as const;

export const tableOptions = {
  data: one,
  test: one,
  target: many,
  input: many,
  task: one,
  missing: one,
  lags: one,
  sheet: one,
  encoding: one,
  separator: one,
  decimal: one,
  "header-rows": one,
  orientation: one,
};

type Options = {
  [Name in keyof typeof tableOptions]?: Name extends "target" | "input" ? string[] : string;
};

function numberFrom(text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number(text);
}

async function open(file: string, options: Options): Promise<OpenedTable> {
  const { sheet, encoding, separator, decimal, orientation } = options;
  const headerRows = numberFrom(options["header-rows"]);
  const corrections = { sheet, encoding, separator, decimal, orientation, headerRows };
  try {
    checkFileSize((await stat(file)).size);
    const table = await readTable(await readFile(file), corrections as ReadOptions);
    for (const { message } of table.notes) console.error(`Note: ${file}: ${message}`);
    return table;
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

export async function openData(file: string, options: Options): Promise<TableData> {
  const { target, input: inputs, task, missing, lags, test } = options;
  const choices = { target, inputs, task, missing, lags: numberFrom(lags) };
  return {
    ...(choices as Partial<TableData>),
    table: await open(file, options),
    test: test === undefined ? undefined : await open(test, options),
  };
}

/** What was understood, with samples counted from 1. */
export function describeTable({ task, encoding, sourceRows, leftOut }: TableUse): object {
  return {
    task,
    samples: sourceRows.length,
    inputs: [...new Set(encoding.inputs.map(({ column }) => column))],
    targets: encoding.targets,
    leftOut: leftOut.map(({ row, ...why }) => ({ sample: row + 1, ...why })),
  };
}
