import type { SearchPlan } from "../../lib/search/plan";
import { bestSize, type SizeResult } from "../../lib/search/trial";
import type { Plot } from "../plot/types";
import { PART_LOOKS } from "../result/samples";
import type { texts } from "./texts";

export function searchPlot(
  { sizes, scoredOn }: SearchPlan,
  results: SizeResult[],
  t: typeof texts.en,
  errorLabel: string,
): Omit<Plot, "summary"> {
  const x = results.map(({ size }) => size);
  const medians = results.map(({ validation }) => validation.median);
  const train = results.map((result) => result.train);
  const best = bestSize(results);
  const spansDecades = Math.max(...medians) > 100 * Math.min(...medians) && !train.includes(0);
  return {
    x: { label: t.neurons, whole: true, range: [sizes[0] - 0.5, sizes.at(-1)! + 0.5] },
    y: { label: errorLabel, log: spansDecades },
    hover: "x",
    series: [
      {
        ...{ label: t.chosen, color: "red", marker: "star", weight: 2, passive: true },
        x: [best.size],
        y: [best.validation.median],
      },
      { ...PART_LOOKS.validation, label: t.held[scoredOn], x, y: medians },
      { ...PART_LOOKS.train, label: t.train, x, y: train },
      {
        ...{
          label: t.spread,
          color: "green",
          line: "solid",
          opacity: 0.3,
          weight: 2,
          passive: true,
        },
        // NaN lifts the pen between the bars.
        x: x.flatMap((size) => [size, size, size]),
        y: results.flatMap(({ validation }) => [validation.min, validation.max, NaN]),
      },
    ],
  };
}
