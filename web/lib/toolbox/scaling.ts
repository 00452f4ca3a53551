import type { Range } from "../engine/native";
import { check, numberIn } from "../experiment/check";
import { unexpected } from "../experiment/error";
import { flatten, nest } from "../experiment/rows";
import { engine, flatSamplesOf, transposed, type Matrix, type MatrixLike } from "./matrix";

export interface MapSettings {
  xmin: number[];
  xmax: number[];
  ymin: number;
  ymax: number;
}

/** Each row's smallest and largest value. */
export function minmax(p: MatrixLike): Range[] {
  return engine.core((native) => native.ranges(flatSamplesOf(p, "p")));
}

function rescale(matrix: MatrixLike, settings: MapSettings, undo: boolean): Matrix {
  const { xmin, xmax, ymin, ymax } = settings;
  const from = transposed(nest(flatten([xmin, xmax], "[min, max]"))) as Range[];
  const samples = flatSamplesOf(matrix, "matrix", from.length);
  const values = engine.core((native) => native.rescale(samples, from, [ymin, ymax], undo));
  return transposed(nest({ values, columns: samples.columns }));
}

/** Maps each row onto [ymin, ymax], or applies or reverses an earlier mapping. */
export function mapminmax(x: MatrixLike, ymin?: number, ymax?: number): [Matrix, MapSettings];
export function mapminmax(mode: "apply" | "reverse", x: MatrixLike, ps: MapSettings): Matrix;
export function mapminmax(
  first: MatrixLike | string,
  second: MatrixLike | number = -1,
  third: MapSettings | number = 1,
): [Matrix, MapSettings] | Matrix {
  if (typeof first === "string") {
    if (first !== "apply" && first !== "reverse")
      throw unexpected("mode", "apply or reverse", first);
    if (typeof third !== "object") throw unexpected("ps", "settings from mapminmax", third);
    return rescale(second as MatrixLike, third, first === "reverse");
  }
  const ymin = check(numberIn(), second, "ymin");
  const ymax = check(numberIn(), third, "ymax");
  if (ymax <= ymin) throw unexpected("ymax", `a number above ${ymin}`, ymax);
  const [xmin, xmax] = transposed(minmax(first));
  const settings = { xmin, xmax, ymin, ymax };
  return [rescale(first, settings, false), settings];
}

type Scaled = [scaled: Matrix, min: number[], max: number[]];

/** Scales each row to [−1, 1]: `[pn, minp, maxp, tn, mint, maxt] = premnmx(p, t)`. */
export function premnmx(p: MatrixLike): Scaled;
export function premnmx(p: MatrixLike, t: MatrixLike): [...Scaled, ...Scaled];
export function premnmx(...matrices: MatrixLike[]): (Matrix | number[])[] {
  return matrices.flatMap((matrix) => {
    const [scaled, { xmin, xmax }] = mapminmax(matrix);
    return [scaled, xmin, xmax];
  });
}

/** Scales new samples by the range that `premnmx` found. */
export function tramnmx(p: MatrixLike, minp: number[], maxp: number[]): Matrix {
  return rescale(p, { xmin: minp, xmax: maxp, ymin: -1, ymax: 1 }, false);
}

/** Undoes `premnmx`. */
export function postmnmx(tn: MatrixLike, mint: number[], maxt: number[]): Matrix {
  return rescale(tn, { xmin: mint, xmax: maxt, ymin: -1, ymax: 1 }, true);
}
