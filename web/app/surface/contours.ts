import { contours } from "d3-contour";
import type { Landscape } from "../../lib/explore/surface";
import { along } from "../plot/field";
import { rgbOf } from "../plot/palette";
import type { Painter, Palette } from "../plot/types";

const BANDS = 18;
/** How much of the accent colour the deepest band takes. */
export const DEEPEST = 0.5;

export interface Relief {
  /** The lowest error, and the one from which all is shown alike. */
  low: number;
  high: number;
  paint: Painter;
}

function shade({ colors }: Palette, depth: number): string {
  const [ground, ink] = [rgbOf(colors.surface), rgbOf(colors.accent)];
  return `rgb(${ground.map((value, i) => value + depth * (ink[i] - value)).join()})`;
}

/**
 * Errors grow as squares, so even steps in their root ring a bowl evenly. Mixing in steps of equal
 * area brings out the shallow hollows of a plateau too.
 */
function levelsOf(sorted: Float64Array, low: number, high: number): number[] {
  const heights = sorted.map(
    (value, rank) =>
      0.65 * ((value - low) / (high - low || 1)) ** 0.45 + (0.35 * rank) / sorted.length,
  );
  return Array.from({ length: BANDS }, (_, band) =>
    sorted.at(heights.findIndex((height) => height >= (band + 1) / BANDS))!,
  );
}

const traced = new WeakMap<Landscape, Relief>();

/** Filled contours: the lower the error, the deeper the colour. */
export function reliefOf(landscape: Landscape): Relief {
  if (!traced.has(landscape)) traced.set(landscape, trace(landscape));
  return traced.get(landscape)!;
}

function trace({ x, y, values }: Landscape): Relief {
  const sorted = values.slice().sort();
  const [low, high] = [sorted[0], sorted[Math.floor(0.98 * sorted.length)]];
  const outline = contours().size([x.count, y.count]);
  const regions = levelsOf(sorted, low, high).map((level) => {
    const path = new Path2D();
    for (const ring of outline.contour(values as unknown as number[], level).coordinates.flat()) {
      // d3 puts a value in the middle of its cell.
      ring.forEach(([i, j], k) => path[k ? "lineTo" : "moveTo"](i - 0.5, j - 0.5));
    }
    return path;
  });

  const paint: Painter = ({ context, palette, ...place }) => {
    const [left, bottom] = [place.x(x.from), place.y(y.from)];
    const [width, height] = [place.x(along(x, 1)) - left, place.y(along(y, 1)) - bottom];
    context.transform(width, 0, 0, height, left, bottom);
    context.fillStyle = shade(palette, DEEPEST);
    context.fillRect(0, 0, x.count, y.count);
    context.strokeStyle = shade(palette, 0.55);
    context.lineWidth = 0.6 / width;
    regions.forEach((region, i) => {
      context.fillStyle = shade(palette, DEEPEST * (1 - (i + 1) / BANDS) ** 1.3);
      context.fill(region, "evenodd");
      context.stroke(region);
    });
  };
  return { low, high, paint };
}
