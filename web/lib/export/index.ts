/** A model as a stand-alone function in another language. */
import { named } from "../experiment/error";
import type { Model } from "../run/types";
import { c } from "./c";
import { javascript } from "./javascript";
import { matlab } from "./matlab";
import { python } from "./python";

export const exportLanguages = [
  { name: "matlab", title: "MATLAB / Octave", extension: "m", write: matlab },
  { name: "python", title: "Python", extension: "py", write: python },
  { name: "javascript", title: "JavaScript", extension: "mjs", write: javascript },
  { name: "c", title: "C", extension: "c", write: c },
] as const;

export type ExportLanguage = (typeof exportLanguages)[number]["name"];

export interface SourceFile {
  /** MATLAB finds a function by its file's name, so keep it. */
  name: string;
  code: string;
}

export function sourceFile(model: Model, language: ExportLanguage): SourceFile {
  const { extension, write } = named(exportLanguages, language, "language");
  return { name: `predict_network.${extension}`, code: write(model) };
}
