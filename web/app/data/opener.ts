import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { plainName } from "../names/names";
import { icon } from "../ui/icons";
import { type Entry, retry, show } from "../ui/registry";
import { baseStyles } from "../ui/styles";
import { defineTexts } from "../ui/texts";
import { LabView } from "../ui/view";
import { formulaOf } from "./formula-name";

const texts = defineTexts({
  en: { change: "Change…", own: "Own data", formula: "Formula", panel: "Data to play with" },
  zh: { change: "更换…", own: "自定义数据", formula: "自定义函数", panel: "选择数据" },
});

const GALLERY = "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z";

const panel: Entry = {
  load: () => import("./panel"),
  render: () => html`<bp-data-panel></bp-data-panel>`,
};

/** Names the data, and opens the panel to change it: beside the settings, clear of the plots. */
@customElement("bp-data-opener")
export class DataOpener extends LabView {
  static override styles = [
    baseStyles,
    css`
      button {
        width: 100%;
        padding: 0 0.5em;
      }
      .icon,
      .note {
        color: var(--bp-accent);
      }
      .note {
        margin-inline-start: auto;
      }
      dialog.card {
        inset: auto 0 0;
        width: min(34em, 100%);
        max-height: 62vh;
        margin: 0 auto;
        border-color: var(--bp-outline);
        color: inherit;
        box-shadow: 0 8px 36px #0004;
        overscroll-behavior: contain;
        scrollbar-width: thin;
      }
      @media (width >= 60em) {
        dialog.card {
          --inset-top: clamp(0.5em, var(--top) - 3em, 100vh - 44em);
          inset: var(--inset-top) auto auto min(var(--right) + 1.75em, 100% - 35em);
          max-height: calc(100vh - var(--inset-top) - 0.5em);
        }
      }
    `,
  ];

  @state() private open = false;
  @query("dialog") private sheet!: HTMLDialogElement;

  override render(): TemplateResult | typeof nothing {
    const { lab, language } = this;
    const data = lab.info?.settings.data;
    if (!data || (lab.isHidden("data.set") && lab.isHidden("data.features"))) return nothing;
    const t = texts[language];
    return html`<button
        data-control="data.open"
        popovertarget="sheet"
        @click=${this.openWithoutPopovers}
      >
        ${icon(GALLERY)}
        ${"name" in data ? plainName("dataSet", data.name, language) : formulaOf(data) ? t.formula : t.own}
        <span class="note">${t.change}</span>
      </button>
      <dialog
        id="sheet"
        class="card"
        popover
        aria-label=${t.panel}
        @beforetoggle=${({ newState }: ToggleEvent) => this.toggle(newState === "open")}
        @close=${() => this.toggle(false)}
        @done=${() => (this.sheet.open ? this.sheet.close() : this.sheet.hidePopover())}
      >
        ${this.open ? show(lab, panel) : nothing}
      </dialog>`;
  }

  /** Before Chrome 114 and Firefox 125, only a modal dialog can lie above the page. */
  private openWithoutPopovers(): void {
    if ("popover" in HTMLElement.prototype) return;
    this.toggle(true);
    this.sheet.showModal();
  }

  private toggle(open: boolean): void {
    const { top, right } = this.getBoundingClientRect();
    this.sheet.style.cssText = `--top:${top}px;--right:${right}px`;
    retry(panel);
    this.open = open;
    // On a narrow screen the panel is a sheet at the foot, and the plot belongs in the room above.
    if (this.open && matchMedia("(width < 60em)").matches) {
      this.dispatchEvent(new Event("reveal-result", { bubbles: true, composed: true }));
    }
  }
}
