import type { Experiment } from "../../lib/experiment/types";
import { experimentFormat, type Format, writeSaved } from "../../lib/saved";
import { download } from "../ui/download";

export function downloadSaved(
  format: Format,
  document: object,
  name = `${format.kind}.json`,
): void {
  download(name, writeSaved(format, document), "application/json");
}

export function downloadExperiment(experiment: Experiment): void {
  downloadSaved(experimentFormat, experiment);
}
