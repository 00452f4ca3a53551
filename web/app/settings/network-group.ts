import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { EngineCatalog } from "../../lib/catalog-types";
import type { Experiment, Settings } from "../../lib/experiment/types";
import "../cards/about";
import { pairedName } from "../names/names";
import { addLayer, removeLayer, resizeLayer, setActivation } from "../state/patch";
import { button } from "../ui/button";
import { icons } from "../ui/icons";
import type { RunInfo } from "../worker/protocol";
import { SettingsGroup } from "./group";
import { texts } from "./texts";

@customElement("bp-network-group")
export class NetworkGroup extends SettingsGroup {
  protected fields({ settings }: RunInfo, catalog: EngineCatalog): TemplateResult {
    const t = texts[this.language];
    const { hidden, activations } = settings.network;
    const deepest = hidden.length >= catalog.limits.hiddenLayers;
    return html`<div class="line">
        <h2>${t.network}</h2>
        <span class="note">${t.layers}</span>
        ${this.stepper("network.layers.remove", t.removeLayer, hidden.length === 0, removeLayer)}
        <span class="count">${hidden.length}</span>
        ${this.stepper("network.layers.add", t.addLayer, deepest, addLayer)}
      </div>
      ${activations.map((_, layer) => this.layer(layer, settings, catalog))}`;
  }

  private layer(layer: number, { network }: Settings, catalog: EngineCatalog): TemplateResult {
    const { lab, language } = this;
    const t = texts[language];
    const size = network.hidden.at(layer);
    const name = size ? t.hidden(layer + 1) : t.output;
    // Softmax couples a layer's neurons, which suits only the output.
    const choices = catalog.activations
      .filter((activation) => !size || activation.name !== "softmax")
      .map(({ name: value }) => ({ value, label: pairedName("activation", value, language) }));
    const control = `network.activation.${size ? layer : "output"}`;
    return html`<div>
      <div class="line" ?hidden=${!size && lab.isHidden(control)}>
        <div class="line">
          <span class="note">${size && lab.isHidden(control) ? t.neurons(name) : name}</span>
          ${lab.isHidden(control) ? nothing : html`<bp-about topic="activation" name=${network.activations[layer]}></bp-about>`}
        </div>
        ${size ? this.neurons(layer, size, catalog.limits.neurons) : nothing}
      </div>
      <bp-select
        unlabelled
        data-control=${control}
        label=${t.activation(name)}
        .choices=${choices}
        .value=${network.activations[layer]}
        .onCommit=${(value: string) => lab.edit((now) => setActivation(now, layer, value))}
      ></bp-select>
    </div>`;
  }

  private neurons(layer: number, size: number, most: number): TemplateResult {
    const t = texts[this.language];
    const [id, name] = [`network.neurons.${layer}`, t.hidden(layer + 1)];
    // Quick clicks add up, so each starts from the size that the one before has left.
    const by = (count: number) => (now: Settings) =>
      resizeLayer(now, layer, Math.max(1, now.network.hidden[layer] + count));
    return html`${this.stepper(`${id}.remove`, t.removeNeuron(name), size <= 1, by(-1))}
      <bp-number
        unlabelled
        small
        data-control=${id}
        label=${t.neurons(name)}
        .limits=${{ min: 1, max: most, whole: true }}
        .value=${size}
        .onCommit=${(count: number) => this.lab.edit((now) => resizeLayer(now, layer, count))}
      ></bp-number>
      ${this.stepper(`${id}.add`, t.addNeuron(name), size >= most, by(1))}`;
  }

  private stepper(
    id: string,
    label: string,
    disabled: boolean,
    patch: (settings: Settings) => Experiment,
  ): unknown {
    const icon = id.endsWith("add") ? icons.plus : icons.minus;
    const onClick = (): unknown => this.lab.edit(patch);
    return button(this.lab, { id, label, disabled, icon, iconOnly: true, look: "small", onClick });
  }
}
