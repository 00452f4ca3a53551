import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { button } from "../ui/button";
import { formatCount } from "../ui/format";
import { baseStyles } from "../ui/styles";
import { LANGUAGE_TAGS } from "../ui/texts";
import { LabView } from "../ui/view";
import { discard, groupOf, type ShelvedData, shelvedData, shelfChanges } from "./shelf";
import { texts } from "./texts";

/** The user's own data that this browser holds, to open or remove. Empty in an embed. */
@customElement("bp-kept-list")
export class KeptList extends LabView {
  static override styles = [
    baseStyles,
    css`
      ul {
        margin: 0.4em 0 0;
        padding: 0;
        list-style: none;
      }
      li {
        padding: 0.3em 0;
        border-top: 1px solid var(--bp-border);
      }
      li div {
        flex: 1 1 10em;
        min-width: 0;
      }
      li p {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    `,
  ];

  @state() private kept: ShelvedData[] = [];
  /** The group whose Remove button has been pressed once. Its latest id may change meanwhile. */
  @state() private removing?: string;
  private readonly refresh = async (): Promise<void> => {
    this.kept = await shelvedData();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.lab.ownsPage) return;
    shelfChanges.addEventListener("change", this.refresh);
    void this.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    shelfChanges.removeEventListener("change", this.refresh);
  }

  protected override willUpdate(): void {
    this.hidden = this.kept.length === 0;
  }

  override render(): TemplateResult | typeof nothing {
    if (this.kept.length === 0) return nothing;
    const t = texts[this.language];
    return html`<h3>${t.kept}</h3>
      <p class="note">${t.keptNote}</p>
      <ul>
        ${this.kept.map((data) => this.item(data))}
      </ul>`;
  }

  private item(data: ShelvedData): TemplateResult {
    const { lab, language } = this;
    const t = texts[language];
    const time = new Date(data.savedAt).toLocaleString(LANGUAGE_TAGS[language], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const confirming = this.removing === groupOf(data.id);
    const address = new URLSearchParams({ section: lab.presentation.section, work: data.id });
    return html`<li class="row">
      <div>
        ${data.fileName ? html`<p><b>${data.fileName}</b></p>` : nothing}
        <p>${data.columns.slice(0, 20).join(", ") || t.unnamed}</p>
        <p class="note">${data.rows > 0 ? `${t.rows(formatCount(data.rows))} · ` : ""}${time}</p>
      </div>
      ${button(lab, { id: "kept.open", label: t.open, onClick: () => (location.hash = String(address)) })}
      ${button(lab, {
        id: "kept.remove",
        label: confirming ? t.reallyRemove : t.remove,
        look: confirming ? "" : "quiet",
        onClick: () => (confirming ? discard(data) : (this.removing = groupOf(data.id))),
      })}
    </li>`;
  }
}
