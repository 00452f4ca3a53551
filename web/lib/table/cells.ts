import type { DecimalMark } from "./types";

// Not "none" or "Na", which are real categories.
const MISSING =
  /^(?:NA|na|#?[Nn][/.][Aa]\.?|NaN|nan|NAN|null|NULL|<NA>|[?？./]|[-–—]+|缺失|缺测)?$/;
const PLAIN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;
const GROUPED = {
  ".": /^[+-]?[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?:[ '’]\d{3})+)(?:\.\d*)?$/,
  ",": /^[+-]?[1-9]\d{0,2}(?:[. '’]\d{3})+(?:,\d*)?$/,
};
const TIME = String.raw`\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M|Z|[+-]\d\d:?\d\d)?`;
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
const DAY = [
  String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?`,
  String.raw`\d{4}[-/](?:\d\d?|Q[1-4])`,
  String.raw`\d\d?[-/.]\d\d?[-/.]\d\d(?:\d\d)?`,
  String.raw`\d{4}年(?:\d\d?月(?:\d\d?日)?)?|\d\d?月\d\d?日`,
  String.raw`(?:\d\d?[- ])?${MONTH}[- ](?:\d\d?,? )?\d{2,4}`,
].join("|");
const DATE = new RegExp(`^(?:(?:${DAY})(?:[ T]${TIME})?|${TIME})$`, "i");

export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

export function isDate(text: string): boolean {
  return DATE.test(text);
}

function finite(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}

/** Takes full-width digits, thousands marks, currency, percent, and (5) or 5- for −5. */
export function parseNumber(text: string, decimal: DecimalMark): number | null {
  if (decimal === "." && PLAIN.test(text)) return finite(Number(text));
  // Superscripts would fold into digits, and 10² is not 102.
  if (!/[\d０-９]/.test(text) || /\p{No}/u.test(text)) return null;
  let digits = text
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/^\((.+)\)$|^(.+)-$/, "-$1$2")
    .replace(/^(-?)[$¥€£] ?| ?€$/, "$1");
  const percent = digits.endsWith("%");
  if (percent) digits = digits.slice(0, -1).trimEnd();
  if (GROUPED[decimal].test(digits)) {
    digits = digits.replace(decimal === "." ? /[, '’]/g : /[. '’]/g, "");
  }
  if (decimal === ",") {
    if (digits.includes(".")) return null;
    digits = digits.replace(",", ".");
  }
  return PLAIN.test(digits) ? finite(Number(percent ? `${digits}e-2` : digits)) : null;
}

/** Whether the text is a number under either decimal mark. */
export function isNumber(text: string): boolean {
  return (parseNumber(text, ".") ?? parseNumber(text, ",")) !== null;
}

/** A number typed on its own. Null if there is none, or if it is unclear, as 1,234 is. */
export function parseTypedNumber(text: string): number | null {
  const point = parseNumber(text, ".");
  const comma = parseNumber(text, ",");
  if (point !== null && comma !== null && /[,，]/.test(text)) return null;
  return point ?? comma;
}

/** Text on one line, without invisible characters. */
export function tidy(text: string): string {
  return text
    .replace(/[\p{Cc}\s]+/gu, " ")
    .replace(/[\u200b\u200e\u200f]/g, "")
    .trim()
    .normalize();
}

/** Equal for spellings of one label. Case counts in short codes, such as the genotypes Aa and AA. */
export function spellingKey(text: string): string {
  const label = tidy(text)
    .normalize("NFKC")
    .replace(/(?<=\p{L})[.。]$/u, "");
  return label.length > 2 || /^no$/i.test(label) ? label.toLowerCase() : label;
}
