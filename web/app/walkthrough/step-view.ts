import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { neuronName } from "../diagram/neurons";
import "../ui/fields";
import { formatCount } from "../ui/format";
import { formula, formulaStyles } from "../ui/formula";
import { stack } from "../ui/layout";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import type { RunInfo } from "../worker/protocol";
import type { Step } from "./steps";
import { texts } from "./texts";
import { type Equation, MOST_TERMS, type Working } from "./working";

/** About how many weights a step writes out at once. */
const PAGE = 48;

/** One step: its formulas in symbols, and then with the numbers put in, a neuron at a time. */
@customElement("bp-walk-step")
export class StepView extends LabView {
  static override styles = [
    baseStyles,
    formulaStyles,
    stack(0.7),
    css`
      math {
        font-size: 1.12em;
      }
      .rules {
        align-items: baseline;
        gap: 0.7em 2.5em;
        padding: 0.7em 1em;
        border-radius: 0.55em;
        background: var(--bp-tint);
      }
      .neurons {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 27em), 1fr));
        gap: 0.7em;
      }
      h4 {
        margin: 0;
      }
      .equation {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        gap: 0.25em 0.3em;
        margin-top: 0.5em;
        padding-inline-start: 1.5em;
      }
      .equation > :first-child {
        margin-inline-start: -1.5em;
      }
      .card,
      .rules {
        overflow-x: auto;
      }
      .result {
        color: var(--bp-accent);
      }
      bp-number {
        max-width: 14em;
      }
    `,
  ];

  @property({ attribute: false }) step!: Step;
  @property({ attribute: false }) working!: Working;
  @property({ attribute: false }) info!: RunInfo;
  /** Said after the explanation. */
  @property() remark = "";
  @state() private first = 0;

  override render(): TemplateResult {
    const { step, working } = this;
    const t = texts[this.language];
    const rules = working.rules(step).map((tex) => html`<span>${formula(tex)}</span>`);
    return html`<div>
        <h3>${t.titles[step.kind](step.layer + 1)}</h3>
        <p class="muted">${t.explanations[step.kind]} ${this.remark}</p>
      </div>
      ${rules.length > 0 ? html`<div class="row rules">${rules}</div>` : nothing}
      ${step.kind === "sample" ? this.sample() : this.neurons()}
      ${step.kind === "error" ? this.card("", [working.loss()]) : nothing}`;
  }

  private sample(): TemplateResult {
    const { sizes } = this.info.problem;
    return html`<div class="neurons">
        ${this.card("", this.working.given("x"))} ${this.card("", this.working.given("t"))}
      </div>
      ${this.cutShort(Math.max(sizes[0], sizes[sizes.length - 1]))}`;
  }

  private neurons(): TemplateResult {
    const { step, working, info, language } = this;
    const { layer } = step;
    const [inputs, count] = info.problem.sizes.slice(layer);
    const page = Math.min(8, Math.floor(PAGE / Math.min(inputs, MOST_TERMS)));
    const first = count > page ? Math.min(this.first, count - 1) : 0;
    const shown = Array.from({ length: Math.min(page, count - first) }, (_, i) => first + i);
    const chooser = html`<bp-number
      label=${texts[language].firstNeuron(formatCount(count))}
      .limits=${{ min: 1, max: count, whole: true }}
      .value=${first + 1}
      .onCommit=${(number: number) => (this.first = number - 1)}
    ></bp-number>`;
    return html`${count > page ? chooser : nothing}
      <div class="neurons">
        ${shown.map((neuron) =>
          this.card(neuronName({ layer, neuron }, info, language), working.neuron(step, neuron)),
        )}
      </div>
      ${step.kind === "error" ? nothing : this.cutShort(inputs)}`;
  }

  private cutShort(count: number): unknown {
    const note = texts[this.language].firstInputs(MOST_TERMS, formatCount(count));
    return count > MOST_TERMS ? html`<p class="note">${note}</p>` : nothing;
  }

  private card(heading: string, equations: Equation[]): TemplateResult {
    return html`<div class="card">
      ${heading ? html`<h4 class="note">${heading}</h4>` : nothing}
      ${equations.map((equation) => this.equation(equation))}
    </div>`;
  }

  /** Typeset a term at a time, since MathML does not break lines. */
  private equation({ name, terms, result, held }: Equation): TemplateResult {
    return html`<div class="equation">
      <span>${formula(name)}</span>
      ${terms.map((term, i) => html`<span>${formula(`${i ? "+" : "="}\\, {${term}}`)}</span>`)}
      <span class="result">${formula(`=\\, {${result}}`)}</span>
      ${held ? html`<span class="note">${texts[this.language].held}</span>` : nothing}
    </div>`;
  }
}
