/**
 * A number in TeX, to `decimals` places. One that is exact in fewer, such as a given weight, is
 * written short; one that would lose its digits gets an exponent.
 */
export function texNumber(value: number, decimals: number): string {
  if (!Number.isFinite(value)) return "\\text{–}";
  const size = Math.abs(value);
  if (size >= 1e7 || (size > 0 && size < 10 ** (1 - decimals))) {
    const [digits, exponent] = value.toExponential(3).split("e");
    return `${digits} \\times 10^{${Number(exponent)}}`;
  }
  const fixed = value.toFixed(decimals);
  return Number(fixed) === value ? fixed.replace(/\.?0+$/, "") : fixed;
}

/** The same, in brackets where a product or a power would need them. */
export function texFactor(value: number, decimals: number): string {
  const text = texNumber(value, decimals);
  return value < 0 || text.includes("times") ? `(${text})` : text;
}
