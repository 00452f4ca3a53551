import type { Experiment } from "../../lib/experiment/types";
import { experimentFormat, type Format, writeSaved } from "../../lib/saved";
import { download } from "../ui/download";

export function downloadSaved(format: Format, document: object): void {
  download(`${format.kind}.json`, writeSaved(format, document), "application/json");
}

export function downloadExperiment(experiment: Experiment): void {
  downloadSaved(experimentFormat, experiment);
}
