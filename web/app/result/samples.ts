import type { Part } from "../../lib/experiment/types";
import type { Points, Problem } from "../../lib/run/types";
import type { Color, Marker, Series, SeriesStyle } from "../plot/types";

/** More markers than this in a part only hide each other, and slow the page. */
export const MOST_DRAWN = 600;

export interface Sample {
  part: Part;
  row: number;
  inputs: Float64Array;
  targets: Float64Array;
  outputs: Float64Array;
  /** The class index; undefined for regression. */
  actual?: number;
  wrong: boolean;
}

/** The samples to draw, thinned evenly. */
export function samplesOf(part: Part, points: Points): Sample[] {
  const rows = points.rows.length;
  const count = Math.min(rows, MOST_DRAWN);
  return Array.from({ length: count }, (_, drawn) => {
    const i = Math.floor((drawn * rows) / count);
    const rowOf = (values: Float64Array): Float64Array =>
      values.subarray((i * values.length) / rows, ((i + 1) * values.length) / rows);
    return {
      part,
      row: points.rows[i],
      inputs: rowOf(points.inputs),
      targets: rowOf(points.targets),
      outputs: rowOf(points.outputs),
      actual: points.actual?.[i],
      wrong: points.actual?.[i] !== points.predicted?.[i],
    };
  });
}

export type Place = (sample: Sample) => [x: number, y: number];

export function scatter(style: SeriesStyle, samples: Sample[], place: Place): Series {
  const places = samples.map(place);
  return { ...style, x: places.map(([x]) => x), y: places.map(([, y]) => y) };
}

export const PART_LOOKS = {
  train: { color: "accent", marker: "circle", line: "solid" },
  validation: { color: "green", marker: "square", line: "dashed" },
  test: { color: "orange", marker: "triangle", line: "dotted" },
} as const;

const CLASS_COLORS: Color[] = ["blue", "green", "orange", "purple", "teal", "muted"];
const CLASS_MARKERS: Marker[] = ["circle", "star", "triangle", "square", "diamond", "plus", "dot"];

/** Six colours and seven markers, so that 42 classes all differ. */
export function classLook(index: number): { color: Color; marker: Marker } {
  return { color: CLASS_COLORS[index % 6], marker: CLASS_MARKERS[index % 7] };
}

export function classNames({ task, outputNames }: Problem): string[] {
  return task === "signs" ? ["−1", "+1"] : outputNames;
}
