/** The results that are words and tables. They need `tableStyles`. */
import { html, nothing, type TemplateResult } from "lit";
import { weightCount } from "../../lib/experiment/weights";
import type { PartMetrics } from "../../lib/run/types";
import { plainName } from "../names/names";
import { classNames } from "../result/samples";
import { formatCount, formatNumber, formatPercent } from "../ui/format";
import { PARTS, type Scene } from "./scene";
import { texts } from "./texts";

/** Beyond this a confusion matrix cannot be read. */
const MOST_CLASSES = 30;

/** R and R² line up in a column, unless a fit is so bad that R² is far below zero. */
function formatRatio(value: number | null | undefined): string {
  const usual = typeof value === "number" && value > -10;
  return usual ? value.toFixed(4).replace("-", "−") : formatNumber(value);
}

export function verdict({ info, part, index, metrics, baseline, language }: Scene): string {
  const t = texts[language];
  const [own, linear] = [metrics[part], baseline[part]];
  const rows = [formatCount(own?.rows ?? 0), t.rowsOf[part]] as const;
  if (info.problem.task !== "regression") {
    return t.classVerdict(...rows, formatPercent(own?.accuracy), formatPercent(linear?.accuracy));
  }
  const fit = own?.outputs[index];
  // R² is undefined for one row, or where the actual values are all the same.
  if (fit?.r2 === null) {
    return t.plainVerdict(
      ...rows,
      formatNumber(fit.rmse, 4),
      formatNumber(linear?.outputs[index].rmse, 4),
    );
  }
  return t.fitVerdict(
    ...rows,
    formatRatio(fit?.r2),
    formatNumber(fit?.rmse, 4),
    formatRatio(linear?.outputs[index].r2),
  );
}

/** What the reader should know before trusting the verdict. */
export function cautions({ info, part, language }: Scene): string[] {
  const t = texts[language];
  const { table, problem, partRows, settings } = info;
  const weights = weightCount(problem.sizes);
  const memorises =
    table &&
    settings.training.method !== "trainbr" &&
    weights > partRows.train * problem.outputNames.length;
  return [
    ...(part === "test" ? [] : [t.cautions[part]]),
    ...(memorises ? [t.tooFew(formatCount(weights), formatCount(partRows.train))] : []),
  ];
}

function figures({ info, index, language }: Scene, scores: PartMetrics): Record<string, string> {
  const t = texts[language];
  if (info.problem.task !== "regression") {
    return {
      [t.accuracy]: formatPercent(scores.accuracy),
      [t.wrong]: formatCount(scores.wrong ?? 0),
    };
  }
  const { rmse, mae, mape, r, r2 } = scores.outputs[index];
  return {
    RMSE: formatNumber(rmse, 4),
    MAE: formatNumber(mae, 4),
    MAPE: formatNumber(mape) + (mape === null ? "" : "%"),
    R: formatRatio(r),
    "R²": formatRatio(r2),
  };
}

export function scoreTable(scene: Scene): TemplateResult {
  const { metrics, baseline, language } = scene;
  const t = texts[language];
  const lines = PARTS.flatMap((part) => {
    const [own, linear] = [metrics[part], baseline[part]];
    if (!own || !linear) return [];
    const set = t.titled(plainName("part", part, language), formatCount(own.rows));
    return [
      {
        set,
        model: t.network,
        look: part === scene.part ? "marked" : "",
        cells: figures(scene, own),
      },
      { model: t.linear, look: "muted", cells: figures(scene, linear) },
    ];
  });
  return html`<table aria-label=${t.scores} class="scores">
    <tr>
      ${[t.set, t.model, ...Object.keys(lines[0].cells)].map((name) => html`<th scope="col">${name}</th>`)}
    </tr>
    ${lines.map(
      ({ set, model, look, cells }) =>
        html`<tr class=${look}>
          ${set ? html`<th scope="rowgroup" rowspan="2">${set}</th>` : nothing}
          <th scope="row">${model}</th>
          ${Object.values(cells).map((text) => html`<td>${text}</td>`)}
        </tr>`,
    )}
  </table>`;
}

/** A row an actual class: where its samples went, then its precision and recall. */
export function confusionTable({ info, part, metrics, language }: Scene): TemplateResult {
  const t = texts[language];
  const { confusion = [], precision = [], recall = [] } = metrics[part] ?? {};
  const names = classNames(info.problem);
  const columns = names.length > MOST_CLASSES ? [] : names;
  const cell = (actual: number, predicted: number): TemplateResult => {
    const count = confusion[actual]?.[predicted] ?? 0;
    const look = count === 0 ? "muted" : actual === predicted ? "right" : "wrong";
    return html`<td class=${look}>${formatCount(count)}</td>`;
  };
  return html`<table aria-label=${t.confusion}>
    <tr>
      <th scope="col" class="lines">${columns.length > 0 ? t.confusionCorner : t.class}</th>
      ${[...columns, t.precision, t.recall].map((name) => html`<th scope="col">${name}</th>`)}
    </tr>
    ${names.map(
      (name, actual) =>
        html`<tr>
          <th scope="row">${name}</th>
          ${columns.map((_, predicted) => cell(actual, predicted))}
          <td>${formatPercent(precision[actual])}</td>
          <td>${formatPercent(recall[actual])}</td>
        </tr>`,
    )}
  </table>`;
}
