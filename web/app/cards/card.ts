import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { pairedName } from "../names/names";
import { along } from "../plot/field";
import "../plot/plot";
import type { Plot } from "../plot/types";
import { runJob } from "../pool/run-job";
import "../ui/fields";
import { formatNumber } from "../ui/format";
import { formula, formulaStyles } from "../ui/formula";
import { column } from "../ui/layout";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { activationRules } from "./activation-rules";
import { activationTexts } from "./activation-texts";
import { methodRules } from "./method-rules";
import { methodTexts } from "./method-texts";
import { texts } from "./texts";

export type Topic = "method" | "activation";

const AXIS = { from: -5, to: 5, count: 201 };
const NET_INPUTS = Array.from({ length: AXIS.count }, (_, i) => along(AXIS, i));

function activationEquations(name: string): string[] | undefined {
  const rule = activationRules[name];
  return rule && [`a = ${rule.value("n")}`, `f\\prime(n) = ${rule.slope("n", "a")}`];
}

/** A method's rule or an activation's curve, and when to use it. Its menu leads to the others. */
@customElement("bp-card")
export class Card extends LabView {
  static override styles = [
    baseStyles,
    formulaStyles,
    column(0.6),
    css`
      .rule {
        align-items: baseline;
        justify-content: safe center;
        gap: 0.7em 2em;
        padding: 0.8em;
        overflow-x: auto;
        border-radius: 0.55em;
        background: var(--bp-tint);
      }
      bp-plot {
        height: 13em;
      }
    `,
  ];

  @property() topic: Topic = "method";
  @property() name = "";
  @state() private shown = "";
  @state() private curve?: { name: string; values: Float64Array; slopes: Float64Array };

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("name")) this.shown = this.name;
    if (this.topic !== "activation" || !changed.has("shown")) return;
    const name = this.shown;
    runJob("activationCurve", { name, axis: AXIS }).then(
      (curve) => name === this.shown && (this.curve = { name, ...curve }),
      (error: Error) => this.lab.fail(error),
    );
  }

  override render(): TemplateResult {
    const { topic, shown, language } = this;
    const t = texts[language];
    const isMethod = topic === "method";
    const all = this.lab.catalog?.[isMethod ? "methods" : "activations"] ?? [];
    const equations = isMethod ? methodRules[shown] : activationEquations(shown);
    const [how, when] = (isMethod ? methodTexts : activationTexts)[language][shown] ?? [];
    return html`<bp-select
        label=${t[topic]}
        .choices=${all.map(({ name }) => ({ value: name, label: pairedName(topic, name, language) }))}
        .value=${shown}
        .onCommit=${(name: string) => (this.shown = name)}
      ></bp-select>
      <div class="row rule">${equations?.map((tex) => html`<span>${formula(tex)}</span>`)}</div>
      ${isMethod ? nothing : html`<bp-plot heading=${shown} .plot=${this.plot()}></bp-plot>`}
      <p>${how}</p>
      <div>
        <h3>${t.when}</h3>
        <p>${when}</p>
      </div>`;
  }

  private plot(): Plot | undefined {
    if (!this.curve) return undefined;
    const { name, values, slopes } = this.curve;
    const t = texts[this.language];
    return {
      x: { label: t.net, range: [AXIS.from, AXIS.to] },
      y: { label: t.output },
      series: [
        { label: t.output, color: "accent", line: "solid", weight: 1.3, x: NET_INPUTS, y: values },
        { label: t.slope, color: "orange", line: "dashed", x: NET_INPUTS, y: slopes },
      ],
      hover: "x",
      summary: t.summary(name, formatNumber(values[0]), formatNumber(values.at(-1))),
    };
  }
}
