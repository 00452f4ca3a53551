/** A fault in an experiment or an argument. The message starts with the field at fault. */
export class ExperimentError extends Error {
  override readonly name = "ExperimentError";

  constructor(
    readonly field: string,
    readonly reason: string,
  ) {
    super(`${field}: ${reason}`);
  }
}

/** A short rendering of any value, for messages. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}

export function unexpected(field: string, expected: string, value: unknown): ExperimentError {
  return new ExperimentError(field, `expected ${expected}, got ${shown(value)}`);
}

/** The entry with this name, or an error that lists the names there are. */
export function named<Entry extends { name: string }>(
  entries: readonly Entry[],
  name: string,
  field: string,
): Entry {
  const entry = entries.find((candidate) => candidate.name === name);
  if (entry) return entry;
  throw unexpected(field, `one of ${entries.map((known) => known.name).join(", ")}`, name);
}
