import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { weightCount } from "../../lib/experiment/weights";
import type { Walkthrough } from "../../lib/run/types";
import type { Slice } from "../state/store";
import { button } from "../ui/button";
import "../ui/fields";
import { formatCount } from "../ui/format";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask, type RunInfo } from "../worker/protocol";
import { sketch, sketchStyles } from "./sketch";
import "./step-view";
import { type Step, stepsOf } from "./steps";
import { texts } from "./texts";
import { Working } from "./working";

const MOST_WEIGHTS = 20_000;
/** For the methods that have no rate of their own. */
const USUAL_RATE = 0.1;
/** Milliseconds between two typesettings while training runs. Nobody could read faster ones. */
const REST = 250;

interface Choices {
  /** Among the training rows. */
  row: number;
  rate?: number;
  decimals: number;
  step: number;
  all: boolean;
}

const choices: Slice<Choices> = { initial: { row: 0, decimals: 4, step: 0, all: false } };

const fits = ({ problem }: RunInfo): boolean => weightCount(problem.sizes) <= MOST_WEIGHTS;

/** One update of the present weights by one sample, with every number shown. */
@customElement("bp-walkthrough")
export class WalkthroughView extends LabView {
  static override styles = [
    baseStyles,
    sketchStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: start;
        gap: 1em 2em;
        min-height: 8em;
      }
      .side,
      .main {
        display: grid;
        flex: 1 1 21em;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.9em;
        min-width: 0;
      }
      .main {
        flex: 100 1 30em;
      }
      .fields {
        display: grid;
        grid-template-columns: 1.5fr 1fr 1fr;
        gap: 0.6em;
      }
      .steps {
        gap: 0.3em;
      }
      .steps > button {
        padding: 0 0.7em;
        font-size: 0.9em;
      }
    `,
  ];

  private readonly rows = new Watch(this, () => ({ train: ask("points", "train") }));
  private readonly run = new Watch(this, (info) =>
    fits(info) ? { trace: ask("walkthrough", this.row, this.rate) } : undefined,
  );

  private get row(): number {
    const count = this.rows.value?.train.rows.length ?? Infinity;
    return Math.min(this.lab.get(choices).row, count - 1);
  }

  private get rate(): number {
    return this.lab.get(choices).rate ?? Number(this.lab.training?.lr ?? USUAL_RATE);
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.lab.playing) await new Promise((resolve) => setTimeout(resolve, REST));
    await super.scheduleUpdate();
  }

  override render(): TemplateResult | typeof nothing {
    const { info } = this.lab;
    const t = texts[this.language];
    if (info && !fits(info)) return html`<p>${t.tooLarge(formatCount(MOST_WEIGHTS))}</p>`;
    const [trace, rows] = [this.run.value?.trace, this.rows.value?.train.rows];
    if (!info || !trace || !rows) return nothing;

    const chosen = this.lab.get(choices);
    const steps = stepsOf(trace.layers.length);
    const index = Math.min(chosen.step, steps.length - 1);
    const working = this.working(info, trace);
    const scaled = info.settings.scale === "none" ? "" : t.scaled;
    const remark = `${t.row(formatCount(rows[this.row] + 1))} ${scaled}`;
    return html`<div class="side">
        ${this.fields(rows.length)}
        ${sketch(trace, steps[chosen.all ? steps.length - 1 : index], t.sketch)}
        <p class="note">${t.scope}</p>
      </div>
      <div class="main">
        ${this.navigation(steps, index)}
        ${(chosen.all ? steps : [steps[index]]).map(
          (step) =>
            html`<bp-walk-step
              .step=${step}
              .info=${info}
              .working=${working}
              remark=${step.kind === "sample" ? remark : ""}
            ></bp-walk-step>`,
        )}
      </div>`;
  }

  private working({ settings }: RunInfo, trace: Walkthrough): Working {
    const { decimals } = this.lab.get(choices);
    const { activations } = settings.network;
    return new Working({
      trace,
      activations,
      loss: settings.training.loss,
      rate: this.rate,
      decimals,
    });
  }

  private fields(rows: number): TemplateResult {
    const t = texts[this.language];
    return html`<div class="fields">
      <bp-number
        data-control="tool.walkthrough.sample"
        label=${t.sample(formatCount(rows))}
        .limits=${{ min: 1, max: rows, whole: true }}
        .value=${this.row + 1}
        .onCommit=${(number: number) => this.choose({ row: number - 1 })}
      ></bp-number>
      <bp-number
        data-control="tool.walkthrough.rate"
        label=${t.rate}
        .limits=${{ min: 0 }}
        .value=${this.rate}
        .onCommit=${(rate: number) => this.choose({ rate })}
      ></bp-number>
      <bp-number
        data-control="tool.walkthrough.decimals"
        label=${t.decimals}
        .limits=${{ min: 2, max: 12, whole: true }}
        .value=${this.lab.get(choices).decimals}
        .onCommit=${(decimals: number) => this.choose({ decimals })}
      ></bp-number>
    </div>`;
  }

  private navigation(steps: Step[], index: number): TemplateResult {
    const { lab } = this;
    const t = texts[this.language];
    const { all } = lab.get(choices);
    // Round and round, since a button that became disabled would drop the keyboard's focus.
    const go = (step: number) => () =>
      this.choose({ step: (step + steps.length) % steps.length, all: false });
    return html`<div class="row">
      ${button(lab, { id: "tool.walkthrough.back", label: t.back, onClick: go(index - 1) })}
      ${button(lab, { id: "tool.walkthrough.next", label: t.next, look: "primary", onClick: go(index + 1) })}
      <div class="row steps" role="group" aria-label=${t.steps}>
        ${steps.map(({ kind, layer }, step) =>
          button(lab, {
            ...{
              id: `tool.walkthrough.step.${step}`,
              label: t.titles[kind](layer + 1),
              look: "chip",
            },
            pressed: !all && step === index,
            onClick: go(step),
          }),
        )}
        ${button(lab, {
          ...{ id: "tool.walkthrough.all", label: t.all, look: "chip", pressed: all },
          onClick: () => this.choose({ all: !all }),
        })}
      </div>
    </div>`;
  }

  private choose(change: Partial<Choices>): void {
    this.lab.set(choices, { ...this.lab.get(choices), ...change });
  }
}
