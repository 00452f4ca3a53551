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

let scratch: OffscreenCanvas | undefined;

/** `shade` gives each cell its colour and opacity; the cells blend into each other. */
export function paintShades(x: Axis, y: Axis, shade: (cell: number) => [Color, number]): Painter {
  return ({ context, palette, ...place }) => {
    const image = new ImageData(x.count, y.count);
    for (let cell = 0; cell < x.count * y.count; cell++) {
      const [color, opacity] = shade(cell);
      image.data.set(rgbOf(palette.colors[color]), 4 * cell);
      image.data[4 * cell + 3] = 255 * opacity;
    }
    scratch ??= new OffscreenCanvas(1, 1);
    Object.assign(scratch, { width: x.count, height: y.count });
    scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
    const [left, bottom] = [place.x(along(x, -0.5)), place.y(along(y, -0.5))];
    const [right, top] = [place.x(along(x, x.count - 0.5)), place.y(along(y, y.count - 0.5))];
    context.save();
    context.transform(right - left, 0, 0, top - bottom, left, bottom);
    context.drawImage(scratch, 0, 0, 1, 1);
    context.restore();
  };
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
