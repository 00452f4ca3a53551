import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import "./data-group";
import "./network-group";
import "./training-group";

/** The three groups of settings: side by side where there is room, and otherwise stacked. */
@customElement("bp-settings")
export class SettingsPanel extends LabView {
  static override styles = [
    baseStyles,
    css`
      div {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(15em, 100%), 1fr));
        gap: 1.3em 1.2em;
        /* Hides the rule above the first row. */
        clip-path: inset(-4px);
      }
      div > * {
        position: relative;
      }
      div > ::before {
        content: "";
        position: absolute;
        inset: -0.65em 0 auto;
        border-top: 1px solid var(--bp-border);
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<div>
      <bp-data-group data-control="data"></bp-data-group>
      <bp-network-group data-control="network"></bp-network-group>
      <bp-training-group data-control="training"></bp-training-group>
    </div>`;
  }
}
