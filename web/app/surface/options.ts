import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { WeightAddress } from "../../lib/experiment/types";
import type { Pair } from "../../lib/explore/surface";
import { neuronName, sameTarget, sourceName } from "../diagram/neurons";
import { pairedName, plainName } from "../names/names";
import { replaced } from "../state/replaced";
import "../ui/chips";
import "../ui/fields";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import type { RunInfo } from "../worker/protocol";
import { axesOf, choose, isExact, methodsFor, rateOf, surfaceChoices } from "./choices";
import { texts } from "./texts";

const indexes = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** Which two weights, and which methods to send over their surface. */
@customElement("bp-surface-options")
export class SurfaceOptions extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        gap: 0.7em;
      }
      .fields {
        display: grid;
        grid-template-columns: repeat(4, minmax(0, 1fr));
        gap: 0.4em 0.6em;
      }
      @container (width < 36em) {
        .fields {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { lab, language } = this;
    const { info } = lab;
    if (!info) return nothing;
    const t = texts[language];
    const { methods, epochs } = lab.get(surfaceChoices);
    return html`${isExact(info.problem.sizes) ? nothing : html`<div class="fields">${this.axis(info, 0)}${this.axis(info, 1)}</div>`}
      <bp-chips
        data-control="tool.surface.methods"
        label=${t.methods}
        .choices=${methodsFor(lab).map((value) => ({ value, label: pairedName("method", value, language) }))}
        .value=${methods}
        .onCommit=${(methods: string[]) => choose(lab, { methods })}
      ></bp-chips>
      <div class="fields">
        <bp-number
          data-control="tool.surface.rate"
          label=${t.rate}
          .limits=${{ min: Number.MIN_VALUE }}
          .value=${rateOf(lab)}
          .onCommit=${(rate: number) => choose(lab, { rate })}
        ></bp-number>
        <bp-number
          data-control="tool.surface.epochs"
          label=${plainName("parameter", "epochs", language)}
          .limits=${{ min: 1, max: 100_000, whole: true }}
          .value=${epochs}
          .onCommit=${(epochs: number) => choose(lab, { epochs })}
        ></bp-number>
      </div>`;
  }

  /** One menu for the neuron and one for its input keep both short in any network. */
  private axis(info: RunInfo, axis: 0 | 1): TemplateResult {
    const { lab, language } = this;
    const t = texts[language];
    const { sizes } = info.problem;
    const axes = axesOf(lab, sizes);
    const weight = axes[axis];
    const neurons = sizes
      .slice(1)
      .flatMap((size, layer) => indexes(size).map((neuron) => ({ layer, neuron })));
    const inputs = [...indexes(sizes[weight.layer]), "bias" as const];
    const pick = (picked: WeightAddress): void => {
      // Picking the other axis's weight swaps the two.
      const both = sameTarget(picked, axes[1 - axis])
        ? [axes[1], axes[0]]
        : replaced(axes, axis, picked);
      choose(lab, { shape: String(sizes), axes: both as Pair<WeightAddress> });
    };
    const pickNeuron = (index: string): void => {
      const neuron = neurons[Number(index)];
      const fits = weight.input === "bias" || weight.input < sizes[neuron.layer];
      pick({ ...neuron, input: fits ? weight.input : 0 });
    };
    const name = "xy"[axis];
    return html`<bp-select
        data-control="tool.surface.${name}.neuron"
        label=${t.neuron[axis]}
        .choices=${neurons.map((neuron, i) => ({ value: `${i}`, label: neuronName(neuron, info, language) }))}
        .value=${`${neurons.findIndex((n) => n.layer === weight.layer && n.neuron === weight.neuron)}`}
        .onCommit=${pickNeuron}
      ></bp-select>
      <bp-select
        data-control="tool.surface.${name}.input"
        label=${t.input[axis]}
        .choices=${inputs.map((input) => ({ value: `${input}`, label: sourceName({ ...weight, input }, info, language) }))}
        .value=${`${weight.input}`}
        .onCommit=${(input: string) => pick({ ...weight, input: input === "bias" ? input : Number(input) })}
      ></bp-select>`;
  }
}
