import { sharedEngine } from "../engine/shared";
import { sourceFile, type ExportLanguage, type SourceFile } from "../export";
import { readSaved, writeSaved } from "../saved";
import { modelFormat, parseModel } from "./model-file";
import { createPredictor, type Predictor } from "./predictor";

export type { ExportLanguage, Predictor, SourceFile };

/** The text of a model file, with the weights now held. */
export function saveModel(run: Predictor): string {
  return writeSaved(modelFormat, run.model());
}

/** Rejects with an error that names the cause, or the field at fault. */
export async function openModel(file: Uint8Array | string): Promise<Predictor> {
  return createPredictor(await sharedEngine(), parseModel(readSaved(modelFormat, file)));
}

/** A prediction function that needs nothing but its language. */
export function exportFunction(run: Predictor, language: ExportLanguage): SourceFile {
  return sourceFile(run.model(), language);
}
