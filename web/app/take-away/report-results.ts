import { html, nothing, type TemplateResult } from "lit";
import "../plot/plot";
import { resultPlots } from "../results/plots";
import { findingCalls, type Findings, focusFor, type Scene } from "../results/scene";
import { confusionTable, scoreTable, verdict } from "../results/tables";
import { texts } from "../results/texts";
import type { Lab } from "../state/lab";

/** Targets beyond these are left out of the report. */
const MOST_TARGETS = 10;

/** One for each target, or a single one for classes. */
export function readScenes(lab: Lab): Promise<Scene[]> {
  const { language } = lab.presentation;
  const info = lab.info!;
  const { task, outputNames } = info.problem;
  const targets = outputNames.slice(0, task === "regression" ? MOST_TARGETS : 1);
  const scenes = targets.map(async (_, index) => {
    const focus = focusFor(info, { index });
    const calls = Object.entries(findingCalls(info, focus));
    const answers = await Promise.all(
      calls.map(async ([key, call]) => [key, await lab.read(call)]),
    );
    return { ...(Object.fromEntries(answers) as Findings), ...focus, info, language };
  });
  return Promise.all(scenes);
}

export function resultsOf(scene: Scene): TemplateResult {
  const { info, part, index, language } = scene;
  const t = texts[language];
  const isFit = info.problem.task === "regression";
  const table = (heading: string, content: TemplateResult): TemplateResult =>
    html`<h2>${heading}</h2>
      <div class="scroller" tabindex="0" role="group" aria-label=${heading}>${content}</div>`;
  return html`${table(isFit ? t.titled(t.scores, info.problem.outputNames[index]) : t.scores, scoreTable(scene))}
    <p>${verdict(scene)} ${part === "test" ? nothing : t.cautions[part]}</p>
    ${isFit ? nothing : table(t.titled(t.confusion, t.rowsOf[part]), confusionTable(scene))}
    <div class="plots">
      ${resultPlots(scene).map((plot) => html`<bp-plot heading=${plot.heading} .plot=${plot}></bp-plot>`)}
    </div>`;
}
