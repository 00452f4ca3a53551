import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { History, TrainingState } from "../../lib/run/types";
import "../cards/card";
import { decades, roundUp } from "../curve/ranges";
import { lastEpoch } from "../curve/rewind";
import { pairedName } from "../names/names";
import "../plot/plot";
import type { Color, Plot, Series } from "../plot/types";
import { formatCount, formatError, formatNumber } from "../ui/format";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask } from "../worker/protocol";
import { texts } from "./texts";

/** What the method knows beside the weights, and the cards of the method and the activation. */
@customElement("bp-training-state")
export class TrainingStateView extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        gap: 1em;
        min-height: 8em;
      }
      dl,
      .panels {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
        gap: 1em 2em;
        margin: 0;
      }
      dl {
        grid-template-columns: repeat(auto-fit, minmax(9em, 1fr));
        gap: 0.6em;
      }
      dl > div {
        padding: 0.5em 0.8em;
        border-radius: 0.55em;
        background: var(--bp-background);
      }
      dd {
        margin: 0;
      }
      .value {
        font-size: 1.4em;
        font-weight: 650;
      }
      .panels:empty {
        display: none;
      }
      bp-plot {
        height: 14em;
      }
    `,
  ];

  private readonly run = new Watch(this, () => ({ state: ask("state"), history: ask("history") }));

  override render(): TemplateResult | typeof nothing {
    const { info } = this.lab;
    if (!info || !this.run.value) return nothing;
    const { state, history } = this.run.value;
    const t = texts[this.language];
    const rate = state.rate ? pairedName("parameter", state.rate.name, this.language) : t.rate;
    const { training, network } = info.settings;
    return html`<dl>
        ${this.figures(state, rate).map(
          ([name, value, note]) =>
            html`<div>
              <dt class="note">${name}</dt>
              <dd class="value">${value}</dd>
              <dd class="note">${note}</dd>
            </div>`,
        )}
      </dl>
      <div class="panels">
        ${this.plot(t.gradient, history, history.gradient, "accent")}
        ${this.plot(rate, history, history.rate, "teal")}
      </div>
      <div class="panels">
        <bp-card data-control="about" topic="method" name=${training.method}></bp-card>
        <bp-card data-control="about" topic="activation" name=${network.activations[0]}></bp-card>
      </div>`;
  }

  private figures(
    state: TrainingState,
    rate: string,
  ): [name: string, value: string, note: string][] {
    const t = texts[this.language];
    const limit = (name: string): number => Number(this.lab.training?.[name] ?? 0);
    const stops = (name: string, note: (limit: string) => string): string =>
      limit(name) > 0 ? note(formatNumber(limit(name))) : t.neverStops;
    const { bestEpoch } = state;
    const validated = (value: number, note: string): [string, string] =>
      bestEpoch === null ? [formatNumber(null), t.noValidation] : [formatCount(value), note];
    return [
      [t.gradient, formatError(state.gradient), stops("min_grad", t.gradientNote)],
      [rate, formatError(state.rate?.value), state.rate ? "" : t.noRate],
      [t.rejected, formatCount(state.rejectedSteps), t.rejectedNote],
      [t.failures, ...validated(state.validationFailures, stops("max_fail", t.failuresNote))],
      [t.best, ...validated(bestEpoch ?? 0, state.restored ? t.restored : t.bestNote)],
      [t.seconds, t.inSeconds(state.seconds.toFixed(3)), ""],
    ];
  }

  private plot(label: string, history: History, y: Float64Array | null, color: Color): unknown {
    if (!y) return nothing;
    const t = texts[this.language];
    const series: Series[] = [{ label: "", color, line: "solid", x: history.epoch, y }];
    const plot: Plot = {
      x: { label: t.epoch, range: [0, roundUp(lastEpoch(history), 10)], whole: true },
      y: { label, log: true, range: decades(series) },
      series,
      hover: "x",
      summary: t.summary(label, formatError(y[0]), formatError(y.at(-1))),
    };
    return html`<bp-plot heading=${label} .plot=${plot}></bp-plot>`;
  }
}
