import { css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { accesses, accessTo, settingControls } from "../../../lib/classroom/controls";
import type { Access, Rules } from "../../../lib/classroom/controls";
import { controls } from "../../names/controls";
import { baseStyles } from "../../ui/styles";
import { LabView } from "../../ui/view";
import { texts } from "./texts";

const OWN_ROW = ["training.lr", "training.mc", "training.epochs", "training.goal"];

/** Open, locked or hidden, for each control. */
@customElement("bp-access-editor")
export class AccessEditor extends LabView {
  static override styles = [
    baseStyles,
    css`
      table {
        width: 100%;
        border-collapse: collapse;
      }
      th {
        font-weight: 400;
      }
      tbody th {
        text-align: start;
      }
      tbody tr {
        border-top: 1px solid var(--bp-border);
      }
      tbody td {
        width: 3.6em;
        padding: 0;
      }
      label {
        display: grid;
        place-items: center;
        min-height: 1.9em;
      }
      input {
        margin: 0;
      }
    `,
  ];

  @property({ attribute: false }) rules!: Rules;
  onEdit: (controls: Rules["controls"]) => unknown = () => undefined;

  private get rows(): string[] {
    const settings = Object.keys(settingControls).filter((id) => id !== "training.precision");
    const tools = Object.keys(controls).filter((id) => /^tool\.[\w-]+$/.test(id));
    return [...settings, ...OWN_ROW, "training", ...tools];
  }

  private choose(id: string, access: Access): void {
    const { rules } = this;
    const next = { ...rules, controls: { ...rules.controls, [id]: access } };
    // In the file an entry covers those under it, but here a click changes one row only.
    for (const other of this.rows.filter((row) => row !== id)) {
      const before = accessTo(other, rules);
      if (accessTo(other, next) !== before) next.controls[other] = before;
    }
    this.onEdit(next.controls);
  }

  override render(): TemplateResult {
    const t = texts[this.language];
    return html`<table>
      <thead>
        <tr>
          <td></td>
          ${accesses.map((access) => html`<th class="note" scope="col">${t.accesses[access]}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${this.rows.map((id) => this.row(id))}
      </tbody>
    </table>`;
  }

  private row(id: string): TemplateResult {
    const t = texts[this.language];
    const name = id === "training" ? t.otherParameters : controls[id][this.language];
    const cell = (access: Access): TemplateResult =>
      html`<td>
        <label>
          <input
            type="radio"
            name=${id}
            value=${access}
            aria-label="${name}: ${t.accesses[access]}"
            ?disabled=${access === "open" && id === "network.seed" && this.rules.ownSeed}
            .checked=${live(accessTo(id, this.rules) === access)}
            @change=${() => this.choose(id, access)}
          />
        </label>
      </td>`;
    return html`<tr>
      <th scope="row">${name}</th>
      ${accesses.map(cell)}
    </tr>`;
  }
}
