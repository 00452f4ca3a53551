/** Paths over the surface, as series of a plot. */
import type { Landscape, Path } from "../../lib/explore/surface";
import type { Series, SeriesStyle } from "../plot/types";

/** The first steps get a dot each; later ones lie too close together. */
const DOTTED_STEPS = 25;

/** The index of the last reading up to an epoch. */
export function readingAt(path: Path, epoch: number): number {
  return Math.max(
    0,
    path.epoch.findLastIndex((each) => each <= epoch),
  );
}

/** The path up to an epoch, which may be fractional. It ends soon after it has left the plot for good. */
export function walked(
  path: Path,
  epoch: number,
  { x, y }: Landscape,
): Record<"x" | "y", number[]> {
  const last = readingAt(path, epoch);
  const far = 20 * (x.to - x.from);
  const lost = path.x.findIndex(
    (across, i) => Math.hypot(across - x.from, path.y[i] - y.from) > far,
  );
  const upTo = (values: number[]): number[] => {
    if (lost >= 0 && lost <= last) return values.slice(0, lost + 1);
    const shown = values.slice(0, last + 1);
    if (last + 1 === values.length) return shown;
    const share = (epoch - path.epoch[last]) / (path.epoch[last + 1] - path.epoch[last]);
    return [...shown, values[last] + share * (values[last + 1] - values[last])];
  };
  return { x: upTo(path.x), y: upTo(path.y) };
}

/** A line, with dots on its first steps and a marker at its head. */
export function pathSeries(
  { marker, ...look }: SeriesStyle,
  { x, y }: Record<"x" | "y", number[]>,
): Series[] {
  const unnamed = { label: "", color: look.color, passive: true };
  return [
    { ...unnamed, marker, weight: 1.5, x: x.slice(-1), y: y.slice(-1) },
    {
      ...unnamed,
      marker: "dot",
      weight: 0.7,
      x: x.slice(0, DOTTED_STEPS),
      y: y.slice(0, DOTTED_STEPS),
    },
    { ...look, head: marker, x, y },
  ];
}
