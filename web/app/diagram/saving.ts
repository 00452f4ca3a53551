import { weightAt } from "../../lib/experiment/weights";
import type { CsvCell } from "../../lib/table/csv";
import type { Language } from "../ui/texts";
import type { RunInfo } from "../worker/protocol";
import { neuronName, sourceName, type Weights } from "./neurons";
import { texts } from "./texts";

/** A row a weight. */
export function weightTable(weights: Weights, info: RunInfo, language: Language): CsvCell[][] {
  const rows = Array.from(weights.values, (value, index) => {
    const address = weightAt(index, weights.sizes);
    return [neuronName(address, info, language), sourceName(address, info, language), value];
  });
  return [texts[language].columns, ...rows];
}
