import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { SINGLE_FILE, siteAddress } from "./site";
import { texts } from "./texts";

@customElement("bp-footer")
export class Footer extends LabView {
  static override styles = [
    baseStyles,
    css`
      footer.row {
        justify-content: center;
        gap: 0 2em;
      }
      a {
        padding: 0.5em 0;
        color: inherit;
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    if (!siteAddress) return nothing;
    const t = texts[this.language];
    const tutorial = this.language === "zh" ? "tutorial-zh.html" : "tutorial.html";
    return html`<footer class="row note">
      <a href=${siteAddress + SINGLE_FILE} download>${t.offline}</a>
      <a href=${siteAddress + tutorial}>${t.tutorial}</a>
      <a href="${siteAddress}notices.txt">${t.licences}</a>
    </footer>`;
  }
}
