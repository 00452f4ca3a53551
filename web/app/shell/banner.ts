import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Notice } from "../../lib/experiment/types";
import { explain } from "../faults/explain";
import type { Failure } from "../state/lab";
import { button } from "../ui/button";
import { icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { texts } from "./texts";

/** What went wrong, and what the library adjusted. */
@customElement("bp-banner")
export class Banner extends LabView {
  static override styles = [
    baseStyles,
    css`
      /* The control at fault may be far down the page. */
      :host([failed]) {
        position: sticky;
        top: 0.5em;
        z-index: 5;
      }
      .card {
        display: flex;
        align-items: center;
        gap: 0.5em;
        margin-bottom: 0.75em;
        padding-block: 0.3em;
        border-inline-start: 4px solid var(--bp-accent);
      }
      .card[role="alert"] {
        border-inline-start-color: var(--bp-red);
      }
      p {
        flex: 1;
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private dismissed?: Notice[];

  protected override updated(): void {
    this.toggleAttribute("failed", this.lab.failure !== undefined);
  }

  override render(): TemplateResult {
    const { lab } = this;
    const { failure, notices } = lab;
    const t = texts[this.language];
    const adjusted = notices.map(({ code, subject }) => t.notices[code](subject)).join(" ");
    const unread = adjusted && notices !== this.dismissed;
    return html`${failure ? this.line("alert", this.sentence(failure), () => lab.fail()) : nothing}
    ${unread ? this.line("status", adjusted, () => (this.dismissed = notices)) : nothing}`;
  }

  private sentence({ error, crashed }: Failure): string {
    const t = texts[this.language];
    if (error.name === "UnsupportedError") return t.unsupported;
    return `${crashed ? t.crashed : t.refused} ${explain(error, this.language)}`;
  }

  private line(role: string, text: string, onClick: () => unknown): TemplateResult {
    const label = texts[this.language].dismiss;
    const look = { icon: icons.close, iconOnly: true, look: "quiet" };
    return html`<div class="card" role=${role}>
      <p>${text}</p>
      ${button(this.lab, { id: "dismiss", label, onClick, ...look })}
    </div>`;
  }
}
