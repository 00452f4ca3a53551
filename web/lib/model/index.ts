import { sharedEngine } from "../engine/shared";
import { sourceFile, type ExportLanguage, type SourceFile } from "../export";
import type { Run } from "../run/types";
import { readSaved, writeSaved } from "../saved";
import { modelFile, modelFormat, parseModel, type ModelFile } from "./model-file";
import { createPredictor, type Predictor } from "./predictor";

export type { ExportLanguage, ModelFile, Predictor, SourceFile };

function fileOf(source: Run | Predictor): ModelFile {
  return "file" in source
    ? source.file
    : modelFile(source.model(), source.problem, source.table?.encoding);
}

/** The text of a model file, with the weights now held. */
export function saveModel(run: Run): string {
  return writeSaved(modelFormat, fileOf(run));
}

/** Rejects with an error that names the cause, or the field at fault. */
export async function openModel(file: Uint8Array | string): Promise<Predictor> {
  return createPredictor(await sharedEngine(), parseModel(readSaved(modelFormat, file)));
}

/** A prediction function that needs nothing but its language. */
export function exportFunction(source: Run | Predictor, language: ExportLanguage): SourceFile {
  return sourceFile(fileOf(source), language);
}
