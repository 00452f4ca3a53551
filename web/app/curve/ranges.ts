import type { Series } from "../plot/types";

/** The next round number, so that an axis grows in a few steps and not on every frame. */
export function roundUp(value: number, least: number): number {
  const wanted = Math.max(value, least);
  const decade = 10 ** Math.floor(Math.log10(wanted));
  return ([1, 1.5, 2, 3, 5, 7, 10].find((step) => step * decade >= wanted) ?? 10) * decade;
}

/** The whole decades that hold every positive value up to `lastX`. */
export function decades(series: Series[], lastX = Infinity): [number, number] {
  let [low, high] = [Infinity, 0];
  for (const { x, y } of series) {
    for (let i = 0; i < y.length && x[i] <= lastX; i++) {
      if (!(y[i] > 0)) continue;
      low = Math.min(low, y[i]);
      high = Math.max(high, y[i]);
    }
  }
  if (high === 0) return [0.01, 1];
  const top = Math.min(Math.ceil(Math.log10(high)), 300);
  const bottom = Math.max(Math.min(Math.floor(Math.log10(low)), top - 2), -300);
  return [Number(`1e${bottom}`), Number(`1e${top}`)];
}
