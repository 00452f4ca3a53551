/** Small pictures of data sets, on a 100 × 100 grid. */
import { svg, type SVGTemplateResult } from "lit";
import type { DataSetInfo } from "../../lib/catalog-types";
import type { GeneratedData } from "../../lib/experiment/types";
import type { Points } from "../../lib/run/types";
import { classLook } from "../result/samples";

/** The data to draw for a set. Where points fill a square, it takes many to show the pattern. */
export function sketched({ name, kind }: DataSetInfo): GeneratedData {
  if (kind === "surface") return { name, count: 1500 };
  return ["parabola", "quadrants"].includes(name) ? { name, count: 500 } : { name };
}

function stretched(values: ArrayLike<number>, from: number, to: number): number[] {
  const all = Array.from(values);
  const [low, high] = [Math.min(...all), Math.max(...all)];
  return all.map((value) => from + ((to - from) * (value - low)) / (high - low));
}

function stroke(
  path: string[],
  color: string,
  width: number,
  cap = "round",
  opacity = 1,
): SVGTemplateResult {
  return svg`<path d=${path.join("")} stroke-width=${width} stroke-linecap=${cap}
    .style=${`stroke:var(--bp-${color});opacity:${opacity}`} />`;
}

export function thumbnail({ kind }: DataSetInfo, points: Points): SVGTemplateResult[] {
  const { inputs, targets, actual } = points;
  if (kind === "curve") {
    const y = stretched(targets, 76, 24);
    const path = stretched(inputs, 12, 88).map((x, i) => `${i ? "L" : "M"}${x} ${y[i]}`);
    return [stroke(path, "accent", 4.5)];
  }
  const few = targets.length < 10;
  const margin = few ? 27 : kind === "surface" ? 0 : 11;
  const y = stretched(
    inputs.filter((_, i) => i % 2 === 1),
    100 - margin,
    margin,
  );
  const x = stretched(
    inputs.filter((_, i) => i % 2 === 0),
    margin,
    100 - margin,
  );
  const dots = (keep: (row: number) => boolean): string[] =>
    x.flatMap((across, row) => (keep(row) ? [`M${across} ${y[row]}h.01`] : []));
  if (actual) {
    return ["round", "square"].map((cap, index) =>
      stroke(
        dots((row) => actual[row] === index),
        classLook(index).color,
        (few ? 21 : 5.5) * (1 - 0.12 * index),
        cap,
      ),
    );
  }
  // Each level lies on those before it, so the colour deepens with the height.
  const heights = stretched(targets, -1, 1);
  return [0.12, 0.3, 0.5, 0.7].flatMap((level) => [
    stroke(
      dots((row) => heights[row] > level),
      "blue",
      9,
      "round",
      0.24,
    ),
    stroke(
      dots((row) => heights[row] < -level),
      "orange",
      9,
      "round",
      0.24,
    ),
  ]);
}
