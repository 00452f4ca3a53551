import type { Experiment } from "../../lib/experiment/types";
import { experimentFormat, type Format, SavedError, writeSaved } from "../../lib/saved";
import { download } from "../ui/download";
import type { Language } from "../ui/texts";
import { texts } from "./texts";

export function downloadSaved(format: Format, document: object): void {
  download(`${format.kind}.json`, writeSaved(format, document), "application/json");
}

export function downloadExperiment(experiment: Experiment): void {
  downloadSaved(experimentFormat, experiment);
}

/** Why a file or a link did not open. */
export function explainSaved(error: Error, language: Language): string {
  if (!(error instanceof SavedError)) return error.message;
  return texts[language].faults[error.code](error.subject);
}
