import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Task } from "../../lib/table/types";
import "../ui/fields";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { columnsOf } from "./columns";
import { withTarget, withTask } from "./roles";
import { type Choices, choose } from "./state";
import { texts } from "./texts";

/** What is to be predicted, and as what. */
@customElement("bp-table-question")
export class TableQuestion extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: end;
        gap: 0.5em 0.9em;
        padding: 0.6em 0.9em 0.7em;
        border-radius: var(--bp-radius);
        background: var(--bp-tint);
      }
      bp-select {
        flex: 0 1 17em;
      }
      .target {
        color: var(--bp-accent);
        font-size: 1.15em;
        font-weight: 650;
      }
      bp-number {
        width: 9em;
      }
      p {
        flex: 1 1 14em;
        padding-bottom: 0.4em;
      }
    `,
  ];

  @property({ attribute: false }) choices!: Choices;

  override render(): TemplateResult {
    const { lab, choices } = this;
    const { target, task } = choices;
    const t = texts[this.language];
    const names = columnsOf(choices.table).flatMap(({ name, kind }) =>
      kind === "date" ? [] : [{ value: name, label: name }],
    );
    const several =
      target.length === 1 ? [] : [{ value: "", label: target.join(", "), disabled: true }];
    const tasks = Object.entries(t.tasks).map(([value, label]) => ({ value, label }));
    return html`<bp-select
        class="target"
        label=${t.target}
        .choices=${[...several, ...names]}
        .value=${several.length > 0 ? "" : target[0]}
        .onCommit=${(name: string) => choose(lab, withTarget(choices, name))}
      ></bp-select>
      <bp-select
        label=${t.task}
        .choices=${tasks}
        .value=${task}
        .onCommit=${(next: Task) => choose(lab, withTask(choices, next))}
      ></bp-select>
      ${task === "series" ? this.lags() : nothing}
      <p class="note">${t.targetHint}</p>`;
  }

  private lags(): TemplateResult {
    const { lab, choices } = this;
    return html`<bp-number
      label=${texts[this.language].lags}
      .limits=${{ min: 1, whole: true }}
      .value=${choices.lags ?? lab.info?.table?.encoding.inputs[0].lag}
      .onCommit=${(lags: number) => choose(lab, { ...choices, lags })}
    ></bp-number>`;
  }
}
