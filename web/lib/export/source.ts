/** What the generators of all languages share. */
import type { Model } from "../run/types";
import { inputLabel } from "../table/encoding";

export interface InputColumn {
  name: string;
  /** Empty for a number column. */
  categories: string[];
}

export function columnsOf({ encoding }: Model): InputColumn[] {
  return encoding.inputs.map((input) => ({
    name: inputLabel(input),
    categories: input.categories ?? [],
  }));
}

/** "4-10-1". */
export function shapeOf({ inputScaling, layers }: Model): string {
  return [inputScaling.centre.length, ...layers.map(({ b }) => b.length)].join("-");
}

export const hasText = (model: Model): boolean =>
  model.encoding.inputs.some(({ categories }) => categories);
export const fills = (model: Model): boolean => model.encoding.missing === "fill";

/** The shortest digits that give the same double. C would read long ones as an integer. */
export function literal(value: number): string {
  return Math.abs(value) >= 1e9 ? value.toExponential() : String(value);
}

export const numbers = (values: number[]): string => values.map(literal).join(", ");

/** In double quotes, with whatever is invisible or could end a line written as an escape. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /[\x7f-\x9f\u061c\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff<]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The text if the condition holds. Optional lines carry their own line breaks. */
export const when = (condition: boolean, text: string): string => (condition ? text : "");

/** The opening comment. Users' names appear only in quotes, so they cannot end it. */
export function heading(model: Model, mark: string, usage: string[]): string {
  const inputs = columnsOf(model).map(({ name, categories }) =>
    categories.length > 0
      ? `${quoted(name)}: text, one of ${categories.map(quoted).join(", ")}`
      : quoted(name),
  );
  const numbered = (lines: string[]): string[] => lines.map((line, i) => `  ${i + 1}. ${line}`);
  return [
    `A ${shapeOf(model)} network trained in Backprop Lab.`,
    "Inputs and outputs are in the data's own units: the scaling is included.",
    "",
    ...usage,
    "",
    "Inputs, in order:",
    ...numbered(inputs),
    model.task === "labels" ? "Outputs, a score for each class:" : "Outputs:",
    ...numbered(model.outputNames.map(quoted)),
  ]
    .map((line) => `${mark} ${line}`.trimEnd())
    .join("\n");
}
