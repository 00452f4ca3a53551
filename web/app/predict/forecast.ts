import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { knownSeries, MOST_FORECAST_STEPS } from "../../lib/table/forecast";
import type { TableUse } from "../../lib/table/types";
import { explain } from "../faults/explain";
import { formatCell } from "../own-data/cells";
import { currentWork } from "../own-data/state";
import { alertStyles, fieldStyles } from "../own-data/styles";
import "../plot/plot";
import type { Plot } from "../plot/types";
import { button } from "../ui/button";
import { downloadCsv } from "../ui/download";
import "../ui/fields";
import { formatNumber } from "../ui/format";
import { icons } from "../ui/icons";
import "../ui/rows";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { ask } from "../worker/protocol";
import { texts } from "./texts";
import { isTrained, sameKey, weightsKey } from "./trained";

const MOST_KNOWN_DRAWN = 300;

interface Continuation {
  names: string[];
  known: (number | null)[][];
  next: number[][];
}

/** Continues the lab's time series by a chosen number of steps. */
@customElement("bp-forecast")
export class Forecast extends LabView {
  static override styles = [
    baseStyles,
    fieldStyles,
    alertStyles,
    css`
      .row {
        align-items: end;
        gap: 0.5em 1em;
      }
      bp-number {
        width: 8em;
      }
      .note {
        flex: 1 1 14em;
      }
      .panels {
        display: flex;
        flex-wrap: wrap;
        gap: 1em 2em;
      }
      .panels > .stack {
        flex: 3 1 26em;
      }
      bp-plot {
        height: 21em;
      }
      bp-rows {
        flex: 1 1 13em;
      }
    `,
  ];

  @state() private steps = 10;
  @state() private result?: Continuation | Error;
  private key: unknown[] = [];

  protected override willUpdate(): void {
    const key = [...weightsKey(this.lab), this.steps];
    if (sameKey(key, this.key)) return;
    this.key = key;
    const use = this.lab.info?.table;
    if (!use || !isTrained(this.lab)) return void (this.result = undefined);
    void this.continued(use)
      .catch((error: Error) => error)
      .then((result) => key === this.key && (this.result = result));
  }

  override render(): TemplateResult {
    const { lab, result, language } = this;
    const t = texts[language];
    if (!result) return html`<p class="muted">${lab.playing ? t.training : t.untrainedSeries}</p>`;
    if (result instanceof Error) return html`<p class="warning">${explain(result, language)}</p>`;
    const { names, next } = result;
    const header = [t.step, ...names.map(t.predicted)];
    const rows = next.map((values, step) => [step + 1, ...values]);
    const onClick = (): unknown =>
      downloadCsv("forecast.csv", [header, ...rows]).catch((error: Error) => lab.fail(error));
    return html`<div class="stack">
      <div class="row">
        <bp-number
          label=${t.steps}
          .limits=${{ min: 1, max: MOST_FORECAST_STEPS, whole: true }}
          .value=${this.steps}
          .onCommit=${(steps: number) => (this.steps = steps)}
        ></bp-number>
        <p class="note">${t.forecastHint}</p>
        ${button(lab, { id: "predict.download", label: t.download, icon: icons.download, look: "primary", onClick })}
      </div>
      <div class="panels">
        <div class="stack">
          ${names.map((name, k) => html`<bp-plot heading=${name} .plot=${this.plot(result, k)}></bp-plot>`)}
        </div>
        <bp-rows
          label=${t.step}
          .header=${header}
          .count=${rows.length}
          .cells=${(row: number) => rows[row].map(formatCell)}
        ></bp-rows>
      </div>
    </div>`;
  }

  private async continued({ encoding }: TableUse): Promise<Continuation> {
    const { table, test } = currentWork(this.lab)!.choices;
    const next = await this.lab.read(ask("forecast", this.steps));
    return { names: encoding.targets, known: knownSeries(encoding, test ?? table), next };
  }

  private plot({ names, known, next }: Continuation, k: number): Plot {
    const t = texts[this.language];
    const recent = known.slice(-MOST_KNOWN_DRAWN);
    const from = (first: number, rows: (number | null)[][]): { x: number[]; y: number[] } => ({
      x: rows.map((_, i) => first + i),
      y: rows.map((row) => row[k] ?? NaN),
    });
    return {
      x: { label: t.sample, whole: true },
      y: { label: names[k] },
      series: [
        {
          label: t.known,
          color: "blue",
          line: "solid",
          ...from(known.length - recent.length + 1, recent),
        },
        {
          label: t.forecast,
          color: "orange",
          line: "dashed",
          marker: "dot",
          ...from(known.length + 1, next),
        },
        {
          label: "",
          color: "orange",
          line: "dashed",
          passive: true,
          ...from(known.length, [...known.slice(-1), next[0]]),
        },
      ],
      summary: t.forecastSummary(names[k], next.length, formatNumber(next.at(-1)?.[k])),
    };
  }
}
