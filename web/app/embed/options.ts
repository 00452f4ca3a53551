/** From a figure's attributes to what it shows. */
import { ExperimentError } from "../../lib/experiment/error";
import type { Experiment } from "../../lib/experiment/types";
import { tools } from "../playground/tools";
import { DEFAULT_PRESET } from "../state/lab";
import type { Presentation } from "../state/store";

export const PANELS = ["transport", "presets", "settings", "network", "result", "curve", "status"];
export const USUAL_PANELS = ["transport", "network", "result", "curve", "status"];

/** Each is a list of words. */
export interface FigureOptions {
  panels?: string;
  controls?: string;
  hide?: string;
  lock?: string;
}

export function authoredExperiment(source: {
  preset?: string;
  experiment?: Experiment | string;
}): Experiment {
  const { preset, experiment } = source;
  if (!experiment) return { preset: preset || DEFAULT_PRESET };
  try {
    const given = typeof experiment === "string" ? JSON.parse(experiment) : experiment;
    return preset ? { preset, ...given } : given;
  } catch (error) {
    throw new ExperimentError("experiment", `is not valid JSON: ${(error as Error).message}`);
  }
}

function words(list: string | undefined): string[] {
  return list?.split(/[\s,]+/).filter(Boolean) ?? [];
}

/** `whole` is for the page and for lessons, which show everything unless `panels` says otherwise. */
export function figurePresentation(
  { panels, controls, hide, lock }: FigureOptions,
  whole: boolean,
): Partial<Presentation> {
  const toolIds = tools.map(({ id }) => id);
  const known = [...PANELS, ...toolIds];
  const all = panels === "all" || (panels == null && whole);
  const shown = all ? known : panels == null ? [...USUAL_PANELS] : words(panels);
  if (controls) shown.push("settings");
  for (const name of shown.filter((each) => !known.includes(each))) {
    console.warn(`<backprop-lab>: no panel is called "${name}". There are: ${known.join(", ")}.`);
  }
  const left = (ids: string[], kind: string): string[] =>
    ids.filter((id) => !shown.includes(id)).map((id) => `${kind}.${id}`);
  const tool = all ? undefined : shown.find((id) => toolIds.includes(id));
  const noTools = all || tool ? [] : ["panel.tools"];
  return {
    authored: {
      hidden: new Set([
        ...left(PANELS, "panel"),
        ...left(toolIds, "tool"),
        ...noTools,
        ...words(hide),
      ]),
      locked: new Set(words(lock)),
      settings: controls ? new Set(words(controls)) : undefined,
    },
    unfolded: Boolean(controls),
    ...(tool && { tool }),
  };
}
