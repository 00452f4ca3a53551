import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { ParameterInfo } from "../../lib/catalog-types";
import type { GeneratedData } from "../../lib/experiment/types";
import { button } from "../ui/button";
import "../ui/fields";
import { icons } from "../ui/icons";
import { newestOnly } from "../ui/newest";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { setParameter } from "./choose";
import { texts } from "./texts";

/** A slider covers the values worth playing with; the field beside it takes any that is allowed. */
const SLIDERS = {
  count: { min: 4, max: 600, step: 1 },
  noise: { min: 0, max: 0.5, step: 0.01 },
  wrong_labels: { min: 0, max: 0.5, step: 0.01 },
  frequency: { min: 0.5, max: 8, step: 0.5 },
  classes: { min: 2, max: 6, step: 1 },
};
type Name = keyof typeof SLIDERS;

/** The parameters of the generated data set in use. */
@customElement("bp-data-parameters")
export class DataParameters extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: auto minmax(3em, 1fr) 4.5em;
        align-items: center;
        gap: 0.1em 0.7em;
      }
      input {
        width: 100%;
        height: 1.75em;
        margin: 0;
      }
      button {
        grid-column: 1 / -1;
        justify-self: start;
        margin-inline-start: -0.8em;
        color: var(--bp-accent);
        font-size: 0.9em;
      }
    `,
  ];

  /** Where a slider is while the lab catches up with it. */
  @state() private dragged?: { name: Name; value: number };
  private readonly apply = newestOnly(({ name, value }: { name: Name; value: number }) =>
    setParameter(this.lab, name, value),
  );

  private async slide(name: Name, value: number): Promise<void> {
    this.dragged = { name, value };
    await this.apply(this.dragged);
    this.dragged = undefined;
  }

  override render(): TemplateResult | typeof nothing {
    const { lab } = this;
    const data = lab.info?.settings.data;
    if (!data || !("name" in data)) return nothing;
    const set = lab.catalog?.dataSets.find(({ name }) => name === data.name);
    return html`${set?.parameters.map((parameter) => this.slider(parameter, data))}
    ${button(lab, {
      id: "data.set.seed",
      label: texts[this.language].redraw,
      icon: icons.shuffle,
      look: "quiet",
      onClick: () => setParameter(lab, "seed", (data.seed ?? 1) + 1),
    })}`;
  }

  private slider(parameter: ParameterInfo, data: GeneratedData): TemplateResult {
    const name = parameter.name as Name;
    const label = texts[this.language].parameters[name];
    const value =
      this.dragged?.name === name ? this.dragged.value : (data[name] ?? parameter.default);
    const { min, max, step } = SLIDERS[name];
    return html`<label class="note" for=${name}>${label}</label>
      <input
        id=${name}
        type="range"
        min=${min}
        max=${max}
        step=${step}
        ?disabled=${this.locked}
        .value=${live(String(value))}
        @input=${(event: Event) => this.slide(name, (event.target as HTMLInputElement).valueAsNumber)}
      />
      <bp-number
        unlabelled
        small
        data-control="data.set.${name}"
        label=${label}
        .limits=${{ ...parameter, whole: parameter.kind === "whole" }}
        .value=${value}
        .onCommit=${(typed: number) => setParameter(this.lab, name, typed)}
      ></bp-number>`;
  }
}
