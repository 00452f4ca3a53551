/** From a table of new rows to predictions, each with what the user should know about it. */
import type { CsvCell } from "../../lib/table/csv";
import { encodeRows } from "../../lib/table/encoding";
import type { Encoding, TableInput } from "../../lib/table/types";
import type { Lab } from "../state/lab";
import type { Language } from "../ui/texts";
import { ask, type Range } from "../worker/protocol";
import { texts } from "./texts";

/** A trained network, as far as predicting needs it. */
export interface PredictionModel {
  encoding: Encoding;
  /** Null when the outputs are numbers. */
  classes: string[] | null;
  /** Of each of the network's inputs in the training rows, if known. */
  ranges: Range[];
  predict(rows: number[][]): Promise<number[][]>;
  classify(rows: number[][]): Promise<string[]>;
}

export interface Prediction {
  outputs: number[];
  label?: string;
  /** The columns whose values lie outside the training range, and those that were filled in. */
  outside: string[];
  filled: string[];
  /** The column whose gap left the row without a prediction. */
  missing?: string;
}

/** The network of the lab's table, as it stands. */
export function labModel(lab: Lab): PredictionModel | undefined {
  if (!lab.info?.table) return undefined;
  const { table, problem, trainingRanges } = lab.info;
  return {
    encoding: table.encoding,
    classes: problem.task === "labels" ? problem.outputNames : null,
    ranges: trainingRanges,
    predict: (rows) => lab.read(ask("predict", rows)),
    classify: (rows) => lab.read(ask("classify", rows)),
  };
}

/** The column behind each of the network's inputs. */
export function inputColumns({ inputs }: Encoding): string[] {
  return inputs.flatMap(({ column, categories }) => categories?.map(() => column) ?? [column]);
}

/** One for each of the table's rows. */
export async function predictTable(
  model: PredictionModel,
  table: TableInput,
): Promise<Prediction[]> {
  const { inputs, sourceRows, leftOut } = encodeRows(model.encoding, table);
  const outputs = await model.predict(inputs);
  const labels = model.classes ? await model.classify(inputs) : [];
  const columns = inputColumns(model.encoding);
  const isOutside = (value: number, j: number): boolean =>
    value < model.ranges[j]?.[0] || value > model.ranges[j]?.[1];

  const predictions = new Array<Prediction>(table.columns[0].values.length);
  for (const { row, column } of leftOut) {
    predictions[row] = { outputs: [], outside: [], filled: [], missing: column };
  }
  sourceRows.forEach((row, i) => {
    const where = (test: (value: number, j: number) => boolean): string[] =>
      inputs[i].some(test) ? [...new Set(columns.filter((_, j) => test(inputs[i][j], j)))] : [];
    predictions[row] = {
      outputs: outputs[i],
      label: labels[i],
      outside: where(isOutside),
      filled: where(Number.isNaN),
    };
  });
  return predictions;
}

export function remarkOn({ outside, filled, missing }: Prediction, language: Language): string {
  const t = texts[language];
  if (missing !== undefined) return t.missing(missing);
  const remarks = [outside.length > 0 && t.outside(outside), filled.length > 0 && t.filled(filled)];
  return remarks.filter(Boolean).join(" · ");
}

/** A heading for each thing predicted. A column for each class makes only one. */
export function predictedNames(
  { encoding, classes }: PredictionModel,
  language: Language,
): string[] {
  const t = texts[language];
  return classes && encoding.targets.length > 1
    ? [t.predictedClass]
    : encoding.targets.map(t.predicted);
}

/** The names of the columns that `answerCells` fills. */
export function answerHeader(model: PredictionModel, language: Language): string[] {
  const probabilities = (model.classes ?? []).map(texts[language].probability);
  return [...predictedNames(model, language), ...probabilities];
}

export function answerCells(
  { encoding, classes }: PredictionModel,
  { label, outputs }: Prediction,
): CsvCell[] {
  const numbers = (classes ?? encoding.targets).map((_, k) => outputs[k]);
  return classes ? [label, ...numbers] : numbers;
}
