import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { icon, icons } from "../ui/icons";
import { type Entry, retry, show } from "../ui/registry";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import type { Topic } from "./card";
import { texts } from "./texts";

const INFO = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 11v5.5M12 7.5v.2";

/** The button beside a menu that opens the card of what is chosen in it. */
@customElement("bp-about")
export class About extends LabView {
  static override styles = [
    baseStyles,
    css`
      button.square {
        display: flex;
        color: var(--bp-muted);
      }
      dialog.card {
        width: 32em;
        padding: 0;
        color: inherit;
      }
      dialog::backdrop {
        background: #0006;
      }
      div {
        min-height: 16em;
        padding: 1.2em;
      }
      dialog button {
        position: absolute;
        inset: 0.2em 0.2em auto auto;
        z-index: 1;
      }
    `,
  ];

  @property() topic: Topic = "method";
  @property() name = "";
  @state() private open = false;
  @query("dialog") private dialog?: HTMLDialogElement;
  override control = "about";

  private readonly card: Entry = {
    load: () => import("./card"),
    render: () => html`<bp-card topic=${this.topic} name=${this.name}></bp-card>`,
  };

  override render(): TemplateResult {
    const label = texts[this.language].about(this.name);
    return html`<button
        class="quiet small square"
        title=${label}
        aria-label=${label}
        aria-haspopup="dialog"
        ?disabled=${this.locked}
        @click=${() => {
          retry(this.card);
          this.open = true;
        }}
      >
        ${icon(INFO)}
      </button>
      ${this.open ? this.sheet(label) : nothing}`;
  }

  protected override updated(): void {
    if (this.dialog?.open === false && this.isConnected) this.dialog.showModal();
  }

  private sheet(label: string): TemplateResult {
    const close = (): void => {
      this.dialog?.close();
      this.open = false;
    };
    return html`<dialog
      class="card"
      aria-label=${label}
      @cancel=${close}
      @click=${({ target }: Event) => target === this.dialog && close()}
    >
      <button class="quiet square" aria-label=${texts[this.language].close} @click=${close}>
        ${icon(icons.close)}
      </button>
      <div>${show(this.lab, this.card)}</div>
    </dialog>`;
  }
}
