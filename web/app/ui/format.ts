const MISSING = "–";
const counts = new Intl.NumberFormat("en-US");

function withMinus(text: string): string {
  return text.replace("e+", "e").replaceAll("-", "−");
}

function isShown(value: number | null | undefined): value is number {
  return Number.isFinite(value);
}

/** Significant digits, with an exponent for very small and large values. Never "NaN". */
export function formatNumber(value: number | null | undefined, digits = 3): string {
  if (!isShown(value)) return MISSING;
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-3 || size >= 1e6)) {
    return withMinus(value.toExponential(digits - 1).replace(/\.?0*e/, "e"));
  }
  return withMinus(String(size >= 10 ** digits ? Math.round(value) : +value.toPrecision(digits)));
}

/** Always four digits, for figures that change as one watches. */
export function formatError(value: number | null | undefined): string {
  if (!isShown(value)) return MISSING;
  const plain = value === 0 || (value >= 0.01 && value < 1000);
  return withMinus(plain ? value.toPrecision(4) : value.toExponential(3));
}

export function formatCount(value: number): string {
  return counts.format(value);
}

/** `share` is from 0 to 1. */
export function formatPercent(share: number | null | undefined): string {
  return isShown(share) ? `${(share * 100).toFixed(1)}%` : MISSING;
}

/** For a field that takes a percentage: 0.07 gives 7, not 7.000000000000001. */
export function asPercent(share: number): number {
  return Number((100 * share).toPrecision(12));
}
