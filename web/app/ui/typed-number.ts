export interface NumberLimits {
  min?: number;
  max?: number;
  whole?: boolean;
}

export type TypedNumber =
  | { value: number }
  | { fault: "not-a-number" | "ambiguous" | "not-whole" | "too-small" | "too-large" };

const GROUPED = /^[+-]?[1-9]\d{0,2}(,\d{3})+$/;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Reads a number as people type it: with a decimal comma, full-width digits or a true minus. */
export function readTypedNumber(typed: string, limits: NumberLimits = {}): TypedNumber {
  // Superscripts would fold into digits, and 10² is not 102.
  if (/\p{No}/u.test(typed)) return { fault: "not-a-number" };
  const plain = typed.normalize("NFKC").trim().replaceAll("−", "-").replaceAll("。", ".");
  const grouped = GROUPED.test(plain);
  // "1,000" is a thousand in some countries and one in others.
  if (grouped && !limits.whole) return { fault: "ambiguous" };
  const text = grouped ? plain.replaceAll(",", "") : plain.replace(",", ".");
  const value = Number(text);
  if (!DECIMAL.test(text) || !Number.isFinite(value)) return { fault: "not-a-number" };
  if (limits.whole && !Number.isInteger(value)) return { fault: "not-whole" };
  if (value < (limits.min ?? -Infinity)) return { fault: "too-small" };
  if (value > (limits.max ?? Infinity)) return { fault: "too-large" };
  return { value };
}
