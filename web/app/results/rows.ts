/** The results sample by sample. */
import type { Part } from "../../lib/experiment/types";
import type { Points } from "../../lib/run/types";
import type { CsvCell } from "../../lib/table/csv";
import { plainName } from "../names/names";
import { formatCell } from "../own-data/cells";
import { classNames } from "../result/samples";
import type { Language } from "../ui/texts";
import type { RunInfo } from "../worker/protocol";
import { sampleNumber, type Scene } from "./scene";
import { texts } from "./texts";

const MOST_INPUTS_LISTED = 12;

export interface Listing {
  header: string[];
  count: number;
  cells: (index: number) => string[];
}

function classesAt({ problem }: RunInfo, { actual, predicted }: Points, i: number): string[] {
  const names = classNames(problem);
  return [actual, predicted].map((indexes) => names[indexes?.[i] ?? -1] ?? "0");
}

export function wrongRows({ info, points, language }: Scene): Listing {
  const t = texts[language];
  const { rows, inputs, actual, predicted } = points;
  const wrong = [...rows.keys()].filter((i) => actual?.[i] !== predicted?.[i]);
  const names = info.problem.inputNames.slice(0, MOST_INPUTS_LISTED);
  return {
    header: [t.sample, t.actual, t.predicted, ...names],
    count: wrong.length,
    cells(index) {
      const i = wrong[index];
      const values = names.map((_, j) => formatCell(inputs[i * info.inputCount + j]));
      return [String(sampleNumber(info, rows[i])), ...classesAt(info, points, i), ...values];
    },
  };
}

/** Every sample's actual and predicted values, under the name of its set. */
export function resultRows(
  info: RunInfo,
  parts: [Part, Points][],
  language: Language,
): CsvCell[][] {
  const t = texts[language];
  const { task, outputNames } = info.problem;
  const isFit = task === "regression";
  const pairs = isFit
    ? outputNames.flatMap((name) => [t.titled(name, t.actual), t.titled(name, t.predicted)])
    : [t.actual, t.predicted];
  const rows = parts.flatMap(([part, points]) =>
    Array.from(points.rows, (row, i) => {
      const at = i * outputNames.length;
      const values = isFit
        ? outputNames.flatMap((_, k) => [points.targets[at + k], points.outputs[at + k]])
        : classesAt(info, points, i);
      return [sampleNumber(info, row), plainName("part", part, language), ...values];
    }),
  );
  return [[t.sample, t.set, ...pairs], ...rows];
}
