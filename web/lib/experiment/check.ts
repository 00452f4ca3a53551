import * as v from "valibot";
import { ExperimentError, unexpected } from "./error";

/** Checks a value against a schema. A fault throws an error that names its field and value. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  field = "",
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true, message: expectation });
  if (result.success) return result.output;

  const [issue] = result.issues;
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === "number" ? `[${key}]` : `.${String(key)}`,
  );
  const path = (field + steps.join("")).replace(/^\./, "") || "experiment";
  if (issue.expected === "never") throw new ExperimentError(path, "is not a known key");
  if (issue.path?.at(-1)?.origin === "key") throw new ExperimentError(path, "is missing");
  throw unexpected(path, issue.message, issue.input);
}

const plainNames: Record<string, string> = {
  Array: "a list",
  Object: "an object",
  string: "text",
  number: "a number",
  boolean: "true or false",
};

function expectation(issue: v.BaseIssue<unknown>): string {
  const expected = issue.expected ?? issue.type.replaceAll("_", " ");
  return plainNames[expected] ?? expected;
}

/** A finite number in a closed range, as a schema whose message says so. */
export function numberIn(min = -Infinity, max = Infinity, whole = false): v.GenericSchema<number> {
  const kind = whole ? "a whole number" : "a number";
  const lower = min > 0 && min < 1e-100 ? " above 0" : min > -Infinity ? ` from ${min}` : "";
  return v.custom<number>(
    (value) =>
      (whole ? Number.isInteger(value) : Number.isFinite(value)) &&
      (value as number) >= min &&
      (value as number) <= max,
    kind + lower + (max < Number.MAX_SAFE_INTEGER ? ` up to ${max}` : ""),
  );
}

export function wholeIn(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return numberIn(min, max, true);
}

/** A plain object; valibot's own object schemas let lists through. */
export const anyObject = v.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  "an object",
);

/** An object with just these keys. */
export function exactly<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  return v.pipe(v.unknown(), anyObject, v.strictObject(entries) as v.GenericSchema) as never;
}

/** Drops keys set to undefined, so that spreading the result overrides nothing with them. */
export function defined<Value extends object>(value: Value | undefined): Partial<Value> {
  const entries = Object.entries(value ?? {}).filter(([, entry]) => entry !== undefined);
  return Object.fromEntries(entries) as Partial<Value>;
}
