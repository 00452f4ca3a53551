import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { type NamedEntry, retry, show } from "../ui/registry";
import { baseStyles, tabStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { headerActions } from "./header-actions";
import { sections } from "./sections";
import { texts } from "./texts";

const logo = html`<svg viewBox="0 0 32 32" aria-hidden="true">
  <rect width="32" height="32" rx="9" />
  <path d="M7 23c11 0 7-14 18-14" />
  <circle cx="7" cy="23" r="2.8" />
  <circle cx="25" cy="9" r="2.8" />
</svg>`;

@customElement("bp-header")
export class Header extends LabView {
  static override styles = [
    baseStyles,
    tabStyles,
    css`
      header {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0 1.5em;
      }
      h1 {
        display: flex;
        align-items: center;
        gap: 0.5em;
        min-height: 2.6em;
        font-size: 1.25em;
        letter-spacing: -0.01em;
      }
      h1 svg {
        width: 1.6em;
        fill: var(--bp-on-accent);
      }
      h1 rect {
        fill: var(--bp-accent);
      }
      h1 path {
        fill: none;
        stroke: var(--bp-on-accent);
        stroke-width: 2.2;
      }
      nav.tabs {
        align-self: stretch;
      }
      .row {
        gap: 0.2em;
        margin-inline-start: auto;
      }
      @container (width < 32em) {
        [data-control="projector"]:not([aria-pressed="true"]) {
          display: none;
        }
      }
      @container (width < 56em) {
        header {
          gap: 0;
        }
        nav.tabs {
          order: 1;
          width: 100%;
        }
      }
      @container (width < 32em) {
        h1 {
          font-size: 1.05em;
        }
        .row {
          gap: 0;
        }
        .row button {
          position: relative;
          padding-inline: 0.4em;
        }
        .row .icon + span {
          position: absolute;
          width: 1px;
          overflow: hidden;
          clip-path: inset(50%);
        }
        .tabs > button {
          flex: 1 0 auto;
          padding-inline: 0.5em;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { lab } = this;
    const offered = sections.filter(({ id }) => !lab.isHidden(`section.${id}`));
    return html`<header>
      <h1>${logo}Backprop Lab</h1>
      <nav class="tabs" aria-label=${texts[this.language].sections}>
        ${offered.map((section) => this.link(section))}
      </nav>
      <div class="row">${headerActions.map((action) => show(lab, action))}</div>
    </header>`;
  }

  private link(section: NamedEntry): TemplateResult {
    const { lab } = this;
    const control = `section.${section.id}`;
    const open = (): void => {
      retry(section);
      lab.present({ section: section.id });
    };
    return html`<button
      data-control=${control}
      aria-current=${lab.presentation.section === section.id ? "page" : nothing}
      ?disabled=${lab.isLocked(control)}
      @click=${open}
    >
      ${section.label[this.language]}
    </button>`;
  }
}
