import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { texts } from "./fields-texts";
import { formatNumber } from "./format";
import { baseStyles } from "./styles";
import { type NumberLimits, readTypedNumber } from "./typed-number";
import { LabView } from "./view";

/**
 * A labelled control. It shows `value`, and hands what the user chose to `onCommit`. With the
 * attribute `unlabelled`, the label is only read out.
 */
class Field<T> extends LabView {
  static override styles = [
    baseStyles,
    css`
      label {
        position: relative;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.15em;
      }
      label.check {
        display: flex;
        align-items: center;
        gap: 0.3em;
        min-height: 2.2em;
      }
      :host([unlabelled]) .note {
        position: absolute;
        clip-path: inset(50%);
        width: 1px;
        overflow: hidden;
        white-space: nowrap;
      }
      select {
        padding-inline-end: 0;
        font-size: 0.95em;
        min-height: 2.3em;
      }
      :host([chip]) select {
        padding-inline: 0.8em;
        border-color: var(--bp-border);
        border-radius: 2em;
      }
      :host([small]) input {
        min-height: 1.75em;
        padding: 0;
        border-color: transparent;
        font-weight: 650;
        text-align: center;
      }
      input[aria-invalid="true"] {
        border-color: var(--bp-red);
      }
      p {
        color: var(--bp-red);
        font-size: 0.86em;
      }
    `,
  ];

  @property() label = "";
  @property({ attribute: false }) value!: T;
  @property({ type: Boolean }) disabled = false;
  onCommit: (value: T) => unknown = () => undefined;
  private pending = 0;

  protected get inactive(): boolean {
    return this.disabled || this.locked;
  }

  /** Until the owner has answered, the control keeps what the user chose. */
  protected override shouldUpdate(): boolean {
    return this.pending === 0;
  }

  protected async commit(value: T): Promise<void> {
    this.pending++;
    // A refusal is shown by the lab; here the control only goes back to `value`.
    await Promise.allSettled([this.onCommit(value)]);
    this.pending--;
    this.requestUpdate();
  }
}

export interface Choice {
  value: string;
  label: string;
  disabled?: boolean;
}

@customElement("bp-select")
export class SelectField extends Field<string> {
  @property({ attribute: false }) choices: Choice[] = [];

  override render(): TemplateResult {
    return html`<label>
      <span class="note">${this.label}</span>
      <select
        ?disabled=${this.inactive}
        @change=${(event: Event) => this.choose((event.target as HTMLSelectElement).value)}
      >
        ${this.choices.map(
          ({ value, label, disabled }) =>
            html`<option
              value=${value}
              ?disabled=${disabled}
              .selected=${live(value === this.value)}
              .textContent=${label}
            ></option>`,
        )}
      </select>
    </label>`;
  }

  /** While an earlier choice awaits its answer, the menu may list what is no longer offered. */
  private choose(chosen: string): void {
    if (this.choices.some(({ value }) => value === chosen)) void this.commit(chosen);
  }
}

@customElement("bp-check")
export class CheckField extends Field<boolean> {
  override render(): TemplateResult {
    return html`<label class="check">
      <input
        type="checkbox"
        ?disabled=${this.inactive}
        .checked=${live(this.value)}
        @change=${(event: Event) => this.commit((event.target as HTMLInputElement).checked)}
      />
      <span class="note">${this.label}</span>
    </label>`;
  }
}

@customElement("bp-number")
export class NumberField extends Field<number> {
  @property({ attribute: false }) limits: NumberLimits = {};
  /** The value that an empty field stands for, and the words shown for it. */
  @property({ attribute: false }) blank?: { value: number; label: string };
  /** What the user is typing, or typed in vain. */
  private draft?: string;
  @state() private refused = false;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("value") || !this.refused) return;
    this.draft = undefined;
    this.refused = false;
  }

  private get shown(): string {
    if (this.draft !== undefined) return this.draft;
    if (this.value === this.blank?.value || !Number.isFinite(this.value)) return "";
    const size = Math.abs(this.value);
    const extreme = size !== 0 && (size < 1e-4 || size >= 1e10);
    return extreme ? this.value.toExponential().replace("+", "") : String(this.value);
  }

  private get complaint(): string | undefined {
    const typed = this.draft?.trim() ?? "";
    const read = readTypedNumber(typed, this.limits);
    if (!this.refused || "value" in read) return undefined;
    const t = texts[this.language];
    // The catalogue's minimum for "above zero" is a tiny number.
    const { min = 0 } = this.limits;
    if (read.fault === "too-small" && min > 0 && min < 1e-100) return t.positive;
    if (read.fault === "too-small") return t.least(formatNumber(min, 10));
    if (read.fault === "too-large") return t.most(formatNumber(this.limits.max, 10));
    return t[read.fault](typed);
  }

  private onInput(event: Event): void {
    this.draft = (event.target as HTMLInputElement).value;
    this.refused = false;
  }

  private onChange(): void {
    const typed = this.shown.trim();
    const read = !typed && this.blank ? this.blank : readTypedNumber(typed, this.limits);
    this.refused = "fault" in read;
    if ("fault" in read) return;
    this.draft = undefined;
    void this.commit(read.value);
  }

  override render(): TemplateResult {
    const { complaint } = this;
    return html`<label>
        <span class="note">${this.label}</span>
        <input
          type="text"
          autocomplete="off"
          spellcheck="false"
          inputmode=${this.limits.whole && (this.limits.min ?? -1) >= 0 ? "numeric" : "text"}
          placeholder=${this.blank?.label ?? nothing}
          aria-invalid=${complaint !== undefined}
          aria-describedby=${complaint ? "complaint" : nothing}
          ?disabled=${this.inactive}
          .value=${live(this.shown)}
          @input=${this.onInput}
          @change=${this.onChange}
        />
      </label>
      ${complaint ? html`<p id="complaint" role="alert">${complaint}</p>` : nothing}`;
  }
}
