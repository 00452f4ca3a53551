import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { formatNumber } from "../ui/format";
import { formula, formulaStyles } from "../ui/formula";
import { baseStyles } from "../ui/styles";
import { LessonView } from "./view";

/** A slider for each starting weight of a single neuron, and one for its bias. */
@customElement("bp-lesson-sliders")
export class Sliders extends LessonView {
  static override styles = [
    baseStyles,
    formulaStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(13em, 1fr));
        align-content: center;
        gap: 0 1.5em;
      }
      label {
        display: grid;
        grid-template-columns: 1.5em 1fr 2.4em;
        align-items: center;
        gap: 0.4em;
        font-weight: 650;
      }
      input {
        min-width: 0;
        height: 2.4em;
      }
    `,
  ];

  /** Moves that the lab has not taken yet. Until then the sliders keep their own place. */
  private pending = 0;

  protected override shouldUpdate(): boolean {
    return this.pending === 0;
  }

  override render(): TemplateResult[] {
    const layer = this.lab.info?.settings.network.weights?.[0];
    const values = layer ? [...layer.w[0], ...layer.b] : [];
    return (this.lab.task?.sliders ?? []).map(
      (label, i) =>
        html`<label>
          ${formula(label)}
          <input
            type="range"
            min="-3"
            max="3"
            step="0.1"
            aria-label=${label.replace("_", " ")}
            .value=${live(String(values[i] ?? 0))}
            @input=${this.onInput}
          />
          <span>${formatNumber(values[i])}</span>
        </label>`,
    );
  }

  private async onInput(): Promise<void> {
    if (this.pending++ > 0) return;
    // Moves made meanwhile become one more edit, not a queue of them.
    while (this.pending > 0) {
      const taken = this.pending;
      const values = [...this.renderRoot.querySelectorAll("input")].map((i) => i.valueAsNumber);
      const weights = [{ w: [values.slice(0, -1)], b: values.slice(-1) }];
      await Promise.allSettled([this.lab.edit({ network: { weights } })]);
      this.pending -= taken;
    }
    this.requestUpdate();
  }
}
