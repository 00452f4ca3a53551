export const figure = (value) => String(Number(value.toPrecision(3)));
export const times = (ratio) => `${figure(ratio)}×`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const verdict = (target, met) => `${target}, ${met ? "met" : "**missed**"}`;

export function duration(ms) {
  if (ms < 1) return `${figure(ms * 1000)} µs`;
  return ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`;
}
