import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { swatch } from "../plot/marks";
import { button } from "../ui/button";
import { icon, icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { brushesFor } from "./brushes";
import { texts } from "./texts";
import { pointTool, type Tool } from "./toggle";

const MOVE = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";
const ERASE = "M9 19.5h10.5M9 19.5l-5-5L14 4.5l6 6-9 9M8.5 10l6 6";

@customElement("bp-point-toolbar")
export class PointToolbar extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host {
        flex: 1 0 100%;
        margin: 0.3em -1.8em 0.1em 0;
      }
      .row {
        gap: 0.3em;
        font-size: 0.9em;
      }
      .chip {
        padding: 0 0.7em;
      }
      .quiet {
        margin-inline-start: auto;
      }
    `,
  ];

  protected override willUpdate(): void {
    const { lab } = this;
    const tool = lab.get(pointTool);
    // Other data may have fewer classes.
    if (typeof tool === "number" && !brushesFor(lab.info!)[tool]) lab.set(pointTool, 0);
  }

  override render(): TemplateResult | typeof nothing {
    const { lab } = this;
    const t = texts[this.language];
    const edited = lab.experiment.changes?.some((change) => "points" in change);
    return html`<div class="row" role="group" aria-label=${t.tools}>
      ${brushesFor(lab.info!).map((brush, index) => this.tool(index, swatch(brush), t.add(brush.label)))}
      ${this.tool("move", icon(MOVE), t.move)} ${this.tool("erase", icon(ERASE), t.erase)}
      ${button(lab, {
        ...{ id: "data.points.restore", label: t.restore, iconOnly: true, look: "quiet" },
        icon: icons.reset,
        disabled: !edited,
        onClick: () => lab.edit({ changes: undefined }),
      })}
    </div>`;
  }

  private tool(tool: Tool, picture: TemplateResult, label: string): TemplateResult {
    return html`<button
      class="chip"
      data-tool=${tool}
      aria-pressed=${tool === this.lab.get(pointTool)}
      @click=${() => this.lab.set(pointTool, tool)}
    >
      ${picture}${label}
    </button>`;
  }
}
