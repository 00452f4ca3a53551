import { html, nothing, type TemplateResult } from "lit";
import type { Metrics, PartMetrics, Problem } from "../../lib/run/types";
import { pairedName, plainName } from "../names/names";
import { classNames } from "../result/samples";
import type { Lab } from "../state/lab";
import { formatCount, formatNumber, formatPercent } from "../ui/format";
import type { Language } from "../ui/texts";
import type { RunInfo } from "../worker/protocol";
import { texts } from "./report-texts";

const PARTS = ["test", "validation", "train"] as const;
/** A larger confusion matrix does not fit on a page. */
const MOST_CLASSES = 15;

function table(head: string[], rows: string[][], caption?: string): TemplateResult {
  return html`<div class="wide" tabindex="0">
    <table>
      ${
        caption
          ? html`<caption>
              ${caption}
            </caption>`
          : nothing
      }
      <tr>
        ${head.map((cell) => html`<th scope="col">${cell}</th>`)}
      </tr>
      ${rows.map(
        ([name, ...cells]) =>
          html`<tr>
            <th scope="row">${name}</th>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}

export function settingsList(lab: Lab, { settings, problem }: RunInfo): TemplateResult {
  const { language } = lab.presentation;
  const t = texts[language];
  const { data, preset = "", changes = [] } = lab.experiment;
  const { network, training, features } = settings;
  const parameters = Object.entries(training).filter(
    ([name, value]) =>
      name !== "method" &&
      name !== "loss" &&
      (typeof value !== "number" || value < Number.MAX_VALUE),
  );
  const source = !data
    ? plainName("preset", preset, language)
    : "name" in data
      ? data.name
      : t.ownData;
  const entries = [
    [t.data, source],
    [t.inputs, [...problem.inputNames, ...features].join(", ")],
    [problem.task === "labels" ? t.classes : t.outputs, problem.outputNames.join(", ")],
    [t.scale, pairedName("scale", settings.scale, language)],
    [t.network, problem.sizes.join("-")],
    [
      t.activations,
      network.activations.map((name) => pairedName("activation", name, language)).join(", "),
    ],
    [t.init, network.weights ? t.givenWeights : plainName("init", network.init, language)],
    [t.seed, String(settings.seed)],
    [t.method, pairedName("method", training.method, language)],
    [t.loss, pairedName("loss", training.loss, language)],
    [t.parameters, parameters.map(([name, value]) => `${name}\u00a0=\u00a0${value}`).join(", ")],
    ...(changes.length > 0 ? [[t.changes, formatCount(changes.length)]] : []),
    [t.epochs, formatCount(lab.status.epoch)],
  ];
  return html`<dl>
    ${entries.map(
      ([name, value]) =>
        html`<dt>${name}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;
}

/** Test rows first, and beside them a linear fit. */
export function metricsTables(
  problem: Problem,
  metrics: Metrics,
  baseline: Metrics | undefined,
  language: Language,
): TemplateResult[] {
  const t = texts[language];
  const parts = PARTS.filter((part) => metrics[part]);
  const name = (part: string): string => plainName("part", part, language);
  const lines = parts.map((part): [string, PartMetrics] => [name(part), metrics[part]!]);
  const linear = baseline?.[parts[0]];
  if (linear) lines.splice(1, 0, [t.baseline(name(parts[0])), linear]);

  if (problem.task === "regression") {
    return problem.outputNames.map((target, output) =>
      table(
        [target, t.rows, "RMSE", "MAE", "MAPE (%)", "R", "R²"],
        lines.map(([label, { rows, outputs }]) => {
          const { rmse, mae, mape, r, r2 } = outputs[output];
          return [
            label,
            formatCount(rows),
            ...[rmse, mae, mape, r, r2].map((value) => formatNumber(value, 4)),
          ];
        }),
      ),
    );
  }
  const accuracy = table(
    [t.data, t.rows, t.accuracy],
    lines.map(([label, { rows, accuracy }]) => [label, formatCount(rows), formatPercent(accuracy)]),
  );
  const classes = classNames(problem);
  if (classes.length > MOST_CLASSES) return [accuracy];
  const confusion = metrics[parts[0]]!.confusion!.map((row, i) => [
    classes[i],
    ...row.map(formatCount),
  ]);
  return [accuracy, table([t.confusionCorner, ...classes], confusion, t.confusion(name(parts[0])))];
}
