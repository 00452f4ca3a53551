import { css, html, nothing, type TemplateResult } from "lit";
import type { EngineCatalog } from "../../lib/catalog-types";
import "../ui/fields";
import { column } from "../ui/layout";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import type { RunInfo } from "../worker/protocol";
import { texts } from "./texts";

/** One group in the settings panel. */
export abstract class SettingsGroup extends LabView {
  static override styles = [
    baseStyles,
    column(0.35),
    css`
      .line {
        display: flex;
        align-items: center;
        gap: 0.1em;
      }
      .line + bp-select {
        margin-top: 0.2em;
      }
      .line > :first-child {
        margin-inline-end: auto;
      }
      .line > bp-number,
      .count {
        width: 2.4em;
        font-weight: 650;
        text-align: center;
      }
      .line > h2 + .note:not(:last-child) {
        margin-inline: 0.3em;
        white-space: nowrap;
      }
      .pairs {
        display: grid;
        grid-template-columns: 1fr 1fr;
        align-items: start;
        gap: 0.35em 0.6em;
      }
      :host([unfolded]) {
        flex-flow: row wrap;
        align-items: center;
        gap: 0.35em 1.5em;
      }
      :host([unfolded]) > * {
        flex: 1 1 13em;
        max-width: 22em;
      }
      :host([unfolded]) > .row {
        flex: none;
      }
      /* Only the controls themselves stay. */
      :host([unfolded]) :is(h2:not(:has(+ bp-about)), p, .line:has(> h2):not(:has(button))),
      :host([unfolded]) > :not([data-control], :has([data-control]:not([hidden]))) {
        display: none;
      }
      .pairs > :is(bp-select, .wide) {
        grid-column: span 2;
      }
    `,
  ];

  protected abstract fields(info: RunInfo, catalog: EngineCatalog): TemplateResult;

  override render(): TemplateResult | typeof nothing {
    const { info, catalog, presentation } = this.lab;
    this.toggleAttribute("unfolded", presentation.unfolded);
    return info && catalog ? this.fields(info, catalog) : nothing;
  }

  /** Rare options stay folded. `ids` are theirs: with all of them hidden, so is the fold. */
  protected folded(ids: string[], fields: TemplateResult): TemplateResult {
    if (this.lab.presentation.unfolded) return html`<div class="pairs">${fields}</div>`;
    return html`<details ?hidden=${ids.every((id) => this.lab.isHidden(id))}>
      <summary>${texts[this.language].more}</summary>
      <div class="pairs">${fields}</div>
    </details>`;
  }
}
