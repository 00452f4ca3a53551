import { css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Choice } from "./fields";
import { baseStyles } from "./styles";
import { LabView } from "./view";

/** Any number of choices, each a chip that toggles. */
@customElement("bp-chips")
export class Chips extends LabView {
  static override styles = [
    baseStyles,
    css`
      .row {
        gap: 0.35em;
        font-size: 0.9em;
      }
      .chip {
        min-height: 2em;
        padding: 0 0.7em;
      }
      /* A heavier outline tells the chosen ones apart without colour, and moves nothing. */
      [aria-pressed="true"] {
        box-shadow: inset 0 0 0 1px var(--bp-accent);
      }
    `,
  ];

  @property() label = "";
  @property({ attribute: false }) choices: Choice[] = [];
  @property({ attribute: false }) value: string[] = [];
  /** Gets the chosen values, in the order of `choices`. */
  onCommit: (value: string[]) => unknown = () => undefined;

  override render(): TemplateResult {
    return html`<div class="row" role="group" aria-label=${this.label}>
      ${this.choices.map(
        ({ value, label }) =>
          html`<button
            class="chip"
            value=${value}
            title=${value}
            aria-pressed=${this.value.includes(value)}
            ?disabled=${this.locked}
            @click=${() => this.toggle(value)}
          >
            ${label}
          </button>`,
      )}
      <slot></slot>
    </div>`;
  }

  private toggle(toggled: string): void {
    const values = this.choices.map(({ value }) => value);
    this.onCommit(values.filter((value) => this.value.includes(value) !== (value === toggled)));
  }
}
