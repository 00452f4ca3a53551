import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { suitedToCurve } from "../../lib/experiment/suited";
import type { RowData } from "../../lib/experiment/types";
import type { Axis } from "../../lib/run/types";
import "../ui/fields";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { chooseData } from "./choose";
import { FormulaError, FUNCTION_NAMES, sampleFormula } from "./formula";
import { formulaOf } from "./formula-name";
import { texts } from "./texts";

const MOST_POINTS = 5000;

/** A curve from a typed formula. It shows an example as soon as it opens. */
@customElement("bp-formula-form")
export class FormulaForm extends LabView {
  static override styles = [
    baseStyles,
    css`
      form {
        display: grid;
        grid-template-columns: repeat(3, 1fr);
        gap: 0.4em 0.6em;
      }
      .row,
      p {
        grid-column: 1 / -1;
        flex-wrap: nowrap;
        white-space: normal;
      }
      label {
        flex: none;
      }
      [role="alert"] {
        color: var(--bp-red);
      }
    `,
  ];

  @state() private typed = "sin(3x) exp(-x^2/4)";
  @state() private axis: Axis = { from: -3, to: 3, count: 121 };
  @state() private fault?: FormulaError;
  @state() private leftOut = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    const { data } = this.lab.info!.settings;
    const formula = formulaOf(data);
    if (formula === undefined) return void this.apply();
    const { inputs } = data as RowData;
    this.typed = formula;
    this.axis = { from: inputs[0][0], to: inputs[inputs.length - 1][0], count: inputs.length };
  }

  override render(): TemplateResult {
    const t = texts[this.language];
    const { fault, leftOut, locked } = this;
    const field = (key: keyof Axis, label: string, limits = {}): TemplateResult =>
      html`<bp-number
        data-control="data.set.formula.${key}"
        label=${label}
        .limits=${limits}
        .value=${this.axis[key]}
        .onCommit=${(value: number) => this.apply({ ...this.axis, [key]: value })}
      ></bp-number>`;
    return html`<form @submit=${this.onSubmit}>
      <div class="row">
        <label for="formula">t =</label>
        <input
          id="formula"
          type="text"
          maxlength="200"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-label=${t.formulaField}
          aria-invalid=${fault !== undefined}
          title=${FUNCTION_NAMES.join(", ")}
          ?disabled=${locked}
          .value=${this.typed}
          @input=${(event: Event) => (this.typed = (event.target as HTMLInputElement).value)}
        />
        <button ?disabled=${locked}>${t.apply}</button>
      </div>
      ${fault ? html`<p class="note" role="alert">${t.faults[fault.fault](fault.subject, FUNCTION_NAMES.join(", "))}</p>` : nothing}
      ${leftOut && !fault ? html`<p class="note" role="status">${t.leftOut(leftOut)}</p>` : nothing}
      ${field("from", t.from)} ${field("to", t.to)}
      ${field("count", t.parameters.count, { min: 2, max: MOST_POINTS, whole: true })}
    </form>`;
  }

  private onSubmit(event: Event): void {
    event.preventDefault();
    void this.apply();
  }

  private apply(axis = this.axis): Promise<unknown> | undefined {
    const { lab } = this;
    this.axis = axis;
    try {
      const data = sampleFormula(this.typed, axis);
      this.fault = undefined;
      this.leftOut = axis.count - data.inputs.length;
      const wasFormula = formulaOf(lab.info!.settings.data) !== undefined;
      if (wasFormula) return lab.edit({ data, changes: undefined });
      return chooseData(lab, { ...suitedToCurve(), data }, 1);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      this.fault = error;
      return undefined;
    }
  }
}
