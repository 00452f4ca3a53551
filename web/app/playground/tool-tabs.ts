import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { type NamedEntry, retry, show } from "../ui/registry";
import { baseStyles, tabStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { tools } from "./tools";

/** The tools under the playground. One is open at most, and the others cost nothing. */
@customElement("bp-tool-tabs")
export class ToolTabs extends LabView {
  static override styles = [
    baseStyles,
    tabStyles,
    css`
      .tabs {
        flex-wrap: wrap;
        border-bottom: 1px solid var(--bp-border);
      }
      @container (width < 40em) {
        .tabs > button {
          flex: 1 0 30%;
          padding-inline: 0.3em;
        }
      }
      section {
        min-height: 24em;
        margin-top: 0.75em;
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { lab, language } = this;
    const offered = tools.filter(({ id }) => !lab.isHidden(`tool.${id}`));
    if (offered.length === 0) return nothing;
    const open = offered.find(({ id }) => id === lab.presentation.tool);
    const alone = open && offered.length === 1;
    return html`<div class="tabs" ?hidden=${alone}>
        ${offered.map(
          (tool) =>
            html`<button
              data-control="tool.${tool.id}"
              aria-expanded=${tool === open}
              ?disabled=${lab.isLocked(`tool.${tool.id}`)}
              @click=${() => this.toggle(tool)}
            >
              ${tool.label[language]}
            </button>`,
        )}
      </div>
      ${open && html`<section class="card" aria-label=${open.label[language]}>${show(lab, open)}</section>`}`;
  }

  private async toggle(tool: NamedEntry): Promise<void> {
    const { lab } = this;
    retry(tool);
    lab.present({ tool: lab.presentation.tool === tool.id ? null : tool.id });
    await this.updateComplete;
    // The tabs stand at the foot of the screen, so a tool would open out of sight.
    if (lab.ownsPage) this.scrollIntoView({ block: "nearest" });
  }
}
