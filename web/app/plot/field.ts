/** Paints values given over a grid, with x running fastest. */
import type { Axis } from "../../lib/run/types";
import { rgbOf } from "./palette";
import type { Color, Painter } from "./types";

/** The value at a grid index, which may be fractional. */
export function along({ from, to, count }: Axis, index: number): number {
  return from + ((to - from) * index) / (count - 1);
}

export function paintAll(painters: Painter[]): Painter {
  return (surface) => painters.forEach((paint) => paint(surface));
}

const scratches = new Map<string, OffscreenCanvasRenderingContext2D>();

/** One a size, since resizing a canvas is slow. */
function scratchOf({ width, height }: ImageData): OffscreenCanvasRenderingContext2D {
  const size = `${width}×${height}`;
  if (!scratches.has(size)) {
    const canvas = new OffscreenCanvas(width, height);
    scratches.set(size, canvas.getContext("2d", { willReadFrequently: true })!);
  }
  return scratches.get(size)!;
}

/** `shade` gives each cell its colour and opacity; the cells blend into each other. */
export function paintShades(x: Axis, y: Axis, shade: (cell: number) => [Color, number]): Painter {
  return ({ context, palette, ...place }) => {
    const image = new ImageData(x.count, y.count);
    const { data } = image;
    let color: Color | undefined;
    let rgb = [0, 0, 0];
    for (let cell = 0; cell < x.count * y.count; cell++) {
      const shaded = shade(cell);
      if (shaded[0] !== color) rgb = rgbOf(palette.colors[(color = shaded[0])]);
      for (let channel = 0; channel < 3; channel++) data[4 * cell + channel] = rgb[channel];
      data[4 * cell + 3] = 255 * shaded[1];
    }
    const scratch = scratchOf(image);
    scratch.putImageData(image, 0, 0);
    const [left, bottom] = [place.x(along(x, -0.5)), place.y(along(y, -0.5))];
    const [right, top] = [place.x(along(x, x.count - 0.5)), place.y(along(y, y.count - 0.5))];
    context.save();
    context.transform(right - left, 0, 0, top - bottom, left, bottom);
    context.drawImage(scratch.canvas, 0, 0, 1, 1);
    context.restore();
  };
}

/** A saturated output jumps within one cell. Stretched back, it crosses zero on a smooth line. */
export function unsquashed(values: Float64Array): Float64Array {
  const squashed = values.every((value) => Math.abs(value) <= 1);
  return squashed ? values.map((value) => Math.atanh(value * (1 - Number.EPSILON))) : values;
}

export interface ContourStyle {
  level?: number;
  color?: Color;
  weight?: number;
  opacity?: number;
}

/** A cell's corners in order round it, and the first again. */
const ACROSS = [0, 1, 1, 0, 0];
const UP = [0, 0, 1, 1, 0];

/** The line on which the values cross a level, by marching squares. */
export function paintContour(
  x: Axis,
  y: Axis,
  values: ArrayLike<number>,
  { level = 0, color = "text", weight = 0.8, opacity = 0.75 }: ContourStyle = {},
): Painter {
  return ({ context, palette, ...place }) => {
    const corner = (i: number, j: number, k: number): number =>
      values[(j + UP[k]) * x.count + i + ACROSS[k]] - level;
    context.save();
    context.beginPath();
    for (let j = 0; j < y.count - 1; j++) {
      for (let i = 0; i < x.count - 1; i++) {
        const at = j * x.count + i;
        const above = values[at] > level;
        const flatBelow = values[at + 1] > level === above;
        const flatAbove =
          values[at + x.count] > level === above && values[at + x.count + 1] > level === above;
        if (flatBelow && flatAbove) continue;
        let crossings = 0;
        for (let k = 0; k < 4; k++) {
          const from = corner(i, j, k);
          const to = corner(i, j, k + 1);
          if (from > 0 === to > 0) continue;
          const share = from / (from - to);
          context[crossings++ % 2 ? "lineTo" : "moveTo"](
            place.x(along(x, i + ACROSS[k] + share * (ACROSS[k + 1] - ACROSS[k]))),
            place.y(along(y, j + UP[k] + share * (UP[k + 1] - UP[k]))),
          );
        }
      }
    }
    context.strokeStyle = palette.colors[color];
    context.lineWidth = palette.lineWidth * weight;
    context.lineCap = "round";
    context.globalAlpha = opacity;
    context.stroke();
    context.restore();
  };
}
