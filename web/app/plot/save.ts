import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { CsvCell } from "../../lib/table/csv";
import { download, downloadCsv } from "../ui/download";
import { icon, icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { defineTexts } from "../ui/texts";
import { LabView } from "../ui/view";

const texts = defineTexts({
  en: { save: (name: string) => `Save “${name}”`, png: "Picture (PNG)", csv: "Numbers (CSV)" },
  zh: { save: (name) => `保存“${name}”`, png: "图片（PNG）", csv: "数据（CSV）" },
});

export const PICTURE_SCALE = 3;

/** Each takes what is on screen before it loads any code, since that may be gone by then. */
export interface Savable {
  picture(): Promise<HTMLCanvasElement>;
  table(): Promise<CsvCell[][]>;
}

/** The button by which a plot is saved, as a picture or as numbers. */
@customElement("bp-save")
export class SaveMenu extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host {
        position: relative;
      }
      button.small {
        display: flex;
        color: var(--bp-muted);
      }
      .card {
        position: absolute;
        z-index: 3;
        inset: 100% 0 auto auto;
        display: grid;
        padding: 0.25em;
        box-shadow: 0 4px 16px #0003;
      }
      .card > button {
        justify-content: start;
      }
      @media print {
        :host {
          display: none;
        }
      }
    `,
  ];

  /** Names the files. */
  @property() name = "";
  @property({ attribute: false }) source!: Savable;
  @state() private open = false;
  override control = "plot.save";

  override render(): TemplateResult {
    const t = texts[this.language];
    return html`<div @focusout=${this.onFocusOut} @keydown=${this.onKey}>
      <button
        class="quiet small square"
        title=${t.save(this.name)}
        aria-label=${t.save(this.name)}
        aria-expanded=${this.open}
        ?disabled=${this.locked}
        @click=${this.toggle}
      >
        ${icon(icons.download)}
      </button>
      ${this.open ? this.menu() : nothing}
    </div>`;
  }

  private menu(): TemplateResult {
    // Safari does not focus a pressed button, so the press would count as leaving the menu.
    return html`<div class="card" @mousedown=${(event: Event) => event.preventDefault()}>
      ${(["png", "csv"] as const).map(
        (format) =>
          html`<button class="quiet" @click=${() => this.save(format)}>
            ${texts[this.language][format]}
          </button>`,
      )}
    </div>`;
  }

  private toggle(): void {
    this.open = !this.open;
    this.renderRoot.querySelector("button")?.focus();
  }

  private onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!this.renderRoot.contains(relatedTarget as Node | null)) this.open = false;
  }

  private onKey({ key }: KeyboardEvent): void {
    if (key === "Escape" && this.open) this.toggle();
  }

  private async save(format: "png" | "csv"): Promise<void> {
    this.toggle();
    try {
      if (format === "csv") {
        await downloadCsv(`${this.name}.csv`, await this.source.table());
      } else {
        const picture = await this.source.picture();
        picture.toBlob((blob) => blob && download(`${this.name}.png`, blob, blob.type));
      }
    } catch (error) {
      this.lab.fail(error as Error);
    }
  }
}
