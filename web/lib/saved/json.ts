/**
 * JSON that gives back every double, where `JSON.stringify` loses −0 and the infinities. With
 * `indent`, it has a line a key, and a list of plain values, such as a row, stays on one line.
 */
export function toJson(value: unknown, indent = "", margin = ""): string {
  if (Object.is(value, -0)) return "-0";
  if (value === Infinity || value === -Infinity) return value > 0 ? "1e999" : "-1e999";
  if (!isNested(value)) return JSON.stringify(value ?? null);

  const inner = margin + indent;
  const lines = (items: string[]): string =>
    indent && items.length > 0 ? `\n${inner}${items.join(`,\n${inner}`)}\n${margin}` : items.join();
  if (Array.isArray(value)) {
    const items = value.map((item) => toJson(item, indent, inner));
    return `[${value.some(isNested) ? lines(items) : items.join()}]`;
  }
  const colon = indent ? ": " : ":";
  const entries = Object.entries(value).filter(([, entry]) => entry !== undefined);
  return `{${lines(entries.map(([key, entry]) => JSON.stringify(key) + colon + toJson(entry, indent, inner)))}}`;
}

function isNested(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** Whether text ends with an object or a list still open. */
export function endsEarly(text: string): boolean {
  const outsideStrings = text.replace(/\\./g, "").replace(/"[^"]*"?/g, "");
  return outsideStrings.split(/[{[]/).length > outsideStrings.split(/[}\]]/).length;
}
