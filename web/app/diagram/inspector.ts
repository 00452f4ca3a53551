import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { WeightAddress } from "../../lib/experiment/types";
import { roundUp } from "../curve/ranges";
import { button } from "../ui/button";
import "../ui/fields";
import { icons } from "../ui/icons";
import { column } from "../ui/layout";
import { newestOnly } from "../ui/newest";
import { baseStyles } from "../ui/styles";
import { defineTexts } from "../ui/texts";
import { LabView } from "../ui/view";
import type { RunInfo } from "../worker/protocol";
import { neuronName, sameNeuron, sourceName, type Target, type Weights } from "./neurons";
import { setWeight } from "./set-weight";
import { canEnlarge, pinnedNeuron, togglePin } from "./spotlight";

const texts = defineTexts({
  en: {
    from: (source: string) => `Weight from ${source}`,
    cut: (source: string) => `Cut the connection from ${source}`,
    neuron: "Neuron",
    input: "Input",
    enlarge: "Enlarge",
    close: "Close",
  },
  zh: {
    from: (source) => `来自 ${source} 的权值`,
    cut: (source) => `断开来自 ${source} 的连接`,
    neuron: "神经元",
    input: "输入",
    enlarge: "放大",
    close: "关闭",
  },
});

const SCISSORS =
  "M9 7a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M9 17a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M8.5 8.5 20 17.5M8.5 15.5 20 6.5";
/** Weights listed at once. */
const PAGE = 24;

/** The weights and the bias of one neuron, to read, set and cut. */
@customElement("bp-inspector")
export class Inspector extends LabView {
  static override styles = [
    baseStyles,
    column(0.2),
    css`
      :host {
        padding-top: 0.4em;
        border-top: 1px solid var(--bp-border);
      }
      h3 {
        margin-inline-end: auto;
        outline: none;
      }
      .row > button,
      .weight > button {
        min-height: 2em;
      }
      .row > bp-number {
        width: 5em;
      }
      .list {
        position: relative;
        overflow-y: auto;
        scrollbar-width: thin;
      }
      .weight {
        display: grid;
        grid-template-columns: 7.2em minmax(2em, 1fr) 6.4em auto;
        align-items: center;
        gap: 0.5em;
        padding: 0.12em 0.4em;
        border-radius: 0.55em;
      }
      .weight[aria-current] {
        background: var(--bp-tint);
      }
      .weight > span {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      input {
        min-width: 0;
        height: 2em;
        margin: 0;
      }
    `,
  ];

  @property({ attribute: false }) info!: RunInfo;
  @property({ attribute: false }) target!: Target;
  @property({ attribute: false }) weights!: Weights;
  onSelect: (target?: Target) => void = () => undefined;
  /** The sliders' end. It only grows while a neuron is shown, so that a drag keeps its scale. */
  private reach = 0;
  /** What each cut weight was, to reconnect it with. */
  private readonly beforeCut = new Map<string, number>();
  private readonly slide = newestOnly(
    ({ weight, value }: { weight: WeightAddress; value: number }) =>
      setWeight(this.lab, this.weights, weight, value),
  );

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("target") && !sameNeuron(changed.get("target"), this.target)) this.reach = 0;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has("target")) return;
    const list = this.renderRoot.querySelector<HTMLElement>(".list");
    const row = list?.querySelector<HTMLElement>("[aria-current]");
    list?.scrollTo(0, row ? row.offsetTop - list.clientHeight / 2 + row.clientHeight / 2 : 0);
    // The fields that choose a neuron or an input keep the focus.
    if (!this.matches(":focus-within"))
      this.renderRoot.querySelector("h3")?.focus({ preventScroll: true });
  }

  override render(): TemplateResult {
    const { lab, info, target, language } = this;
    const { layer, neuron, input } = target;
    const t = texts[language];
    const [inputs, neurons] = info.problem.sizes.slice(layer);
    const chosen = typeof input === "number" ? input : 0;
    const first = chosen - (chosen % PAGE);
    const listed = Array.from({ length: Math.min(PAGE, inputs - first) }, (_, i) => first + i);
    const addresses = [...listed, "bias" as const].map((input) => ({ layer, neuron, input }));
    const largest = Math.max(...addresses.map((address) => Math.abs(this.weights.at(address))));
    this.reach = Math.max(this.reach, roundUp(largest, 5));
    return html`<div class="row">
        <h3 tabindex="-1">${neuronName(target, info, language)}</h3>
        ${neurons > 1 && !this.hasAttribute("drawn") ? this.chooser("neuron", neuron, neurons) : nothing}
        ${inputs > PAGE ? this.chooser("input", chosen, inputs) : nothing}
        ${
          canEnlarge(info) && !lab.isHidden("panel.result")
            ? button(lab, {
                ...{ id: "diagram.enlarge", label: t.enlarge, look: "chip" },
                pressed: sameNeuron(lab.get(pinnedNeuron), target),
                onClick: () => togglePin(lab, target),
              })
            : nothing
        }
        ${button(lab, {
          ...{ id: "diagram.close", label: t.close, icon: icons.close, iconOnly: true },
          look: "quiet",
          onClick: () => this.onSelect(),
        })}
      </div>
      <div class="list" tabindex=${lab.isLocked("network.weights") ? 0 : nothing}>
        ${keyed(
          [layer, neuron, first].join(),
          addresses.map((address) => this.row(address)),
        )}
      </div>`;
  }

  private chooser(key: "neuron" | "input", index: number, count: number): TemplateResult {
    return html`<bp-number
      label=${texts[this.language][key]}
      .limits=${{ min: 1, max: count, whole: true }}
      .value=${index + 1}
      .onCommit=${(number: number) => this.onSelect({ ...this.target, [key]: number - 1 })}
    ></bp-number>`;
  }

  private row(weight: WeightAddress): TemplateResult {
    const { lab, language, reach } = this;
    const t = texts[language];
    const source = sourceName(weight, this.info, language);
    const label = weight.input === "bias" ? source : t.from(source);
    const value = this.weights.at(weight);
    const locked = lab.isLocked("network.weights") || lab.isHidden("network.weights");
    return html`<div class="weight" aria-current=${weight.input === this.target.input || nothing}>
      <span class="note" title=${source}>${source}</span>
      <input
        type="range"
        aria-label=${label}
        min=${-reach}
        max=${reach}
        step=${reach / 50}
        ?disabled=${locked}
        .value=${String(value)}
        @input=${(event: Event) =>
          this.slide({ weight, value: (event.target as HTMLInputElement).valueAsNumber })}
      />
      <bp-number
        unlabelled
        label=${label}
        ?disabled=${locked}
        .value=${+value.toPrecision(5)}
        .onCommit=${(typed: number) => setWeight(lab, this.weights, weight, typed)}
      ></bp-number>
      ${button(lab, {
        ...{ id: "network.weights.cut", label: t.cut(source), icon: SCISSORS, iconOnly: true },
        look: "chip",
        pressed: this.weights.isCut(weight),
        onClick: () => this.toggleCut(weight),
      })}
    </div>`;
  }

  private toggleCut(weight: WeightAddress): Promise<void> {
    const key = JSON.stringify(weight);
    if (this.weights.isCut(weight))
      return this.lab.change({ weight, value: this.beforeCut.get(key) ?? 0 });
    this.beforeCut.set(key, this.weights.at(weight));
    return this.lab.change({ cut: weight });
  }
}
