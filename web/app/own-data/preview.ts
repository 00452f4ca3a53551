import { css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Column, ColumnKind } from "../../lib/table/types";
import "../ui/fields";
import type { Choice } from "../ui/fields";
import { pageItems, pager } from "../ui/rows";
import { baseStyles } from "../ui/styles";
import { tableStyles } from "../ui/table-styles";
import { LabView } from "../ui/view";
import { formatCell } from "./cells";
import { columnsOf, whyUnused } from "./columns";
import { type Role, roleOf, withRole, withTarget } from "./roles";
import { type Choices, choose, files, type TableFile } from "./state";
import { texts } from "./texts";

/** The table's cells, under each column's name and role. A click on a name makes it the target. */
@customElement("bp-table-preview")
export class TablePreview extends LabView {
  static override styles = [
    baseStyles,
    tableStyles,
    css`
      thead th {
        padding: 0.3em;
        font-size: 1em;
        vertical-align: top;
      }
      thead th:first-child {
        padding-inline: 0.6em;
        font-size: 0.9em;
        vertical-align: bottom;
      }
      th > button {
        display: block;
        width: 100%;
        min-height: 1.9em;
        padding: 0 0.3em;
        overflow: hidden;
        color: var(--bp-text);
        text-align: end;
        text-overflow: ellipsis;
      }
      th,
      td {
        max-width: 14em;
      }
      bp-select {
        width: 8.2em;
        margin-inline-start: auto;
        color: var(--bp-text);
        font-size: 0.86em;
        font-weight: 400;
      }
      .target {
        background: var(--bp-tint);
        font-weight: 650;
      }
      th.target {
        box-shadow: inset 0 3px var(--bp-accent);
      }
      th.target > button {
        color: var(--bp-accent);
      }
      td.ignored,
      th.ignored > button {
        color: var(--bp-muted);
        font-style: italic;
      }
      th .note {
        font-weight: 400;
      }
      .pagers {
        justify-content: space-between;
      }
    `,
  ];

  @property({ attribute: false }) choices!: Choices;
  onCorrect: (file: TableFile) => unknown = () => undefined;
  @state() private rowPage = 0;
  @state() private columnPage = 0;

  override render(): TemplateResult {
    const { choices, language } = this;
    const t = texts[language];
    const all = columnsOf(choices.table);
    const down = { label: t.samples, count: all[0].values.length, size: 5, page: this.rowPage };
    const across = { label: t.columns, count: all.length, size: 40, page: this.columnPage };
    const columns = pageItems(across).map((index) => all[index]);
    const cell = ({ name, values }: Column, row: number): TemplateResult =>
      html`<td class=${roleOf(choices, name)}>${formatCell(values[row])}</td>`;
    return html`<div class="scroller">
        <table aria-label=${t.preview} .style=${`max-width:${5 + 15 * columns.length}em`}>
          <thead>
            <tr>
              <th scope="col">${t.sample}</th>
              ${columns.map((column) => this.heading(column))}
            </tr>
          </thead>
          ${pageItems(down).map(
            (row) =>
              html`<tr>
                <th scope="row">${row + 1}</th>
                ${columns.map((column) => cell(column, row))}
              </tr>`,
          )}
        </table>
      </div>
      <div class="row pagers">
        ${pager(down, language, (page) => (this.rowPage = page))}
        ${pager(across, language, (page) => (this.columnPage = page))}
      </div>`;
  }

  /** Codes such as 1, 2, 3 may stand for categories, which only the user can know. */
  private otherKind(name: string, kind: ColumnKind, role: Role): Choice[] {
    const t = texts[this.language];
    const file = files.get(this.choices.table);
    if (!file || role !== "input") return [];
    if (kind === "number") return [{ value: "kind", label: t.asCategories }];
    return file.options.textColumns?.includes(name) ? [{ value: "kind", label: t.asNumbers }] : [];
  }

  private switchKind(column: string): unknown {
    const { name, source, options, example } = files.get(this.choices.table)!;
    const asText = new Set(options.textColumns);
    if (!asText.delete(column)) asText.add(column);
    return this.onCorrect({
      name,
      source,
      example,
      options: { ...options, textColumns: [...asText] },
    });
  }

  private heading({ name, kind }: Column): TemplateResult {
    const { lab, choices } = this;
    const t = texts[this.language];
    const role = roleOf(choices, name);
    const isDate = kind === "date";
    const remark =
      role === "ignored" ? whyUnused(choices, name) : kind === "category" ? kind : undefined;
    const roles = (["input", "target", "ignored"] as const).map((value) => ({
      value,
      label:
        value === "target" && role !== value && choices.target.length > 0
          ? t.furtherTarget
          : t.roles[value],
    }));
    return html`<th scope="col" class=${role}>
      <button
        class="quiet"
        title=${t.makeTarget(name)}
        ?disabled=${isDate}
        @click=${() => choose(lab, withTarget(choices, name))}
      >
        ${name}
      </button>
      <bp-select
        unlabelled
        label=${t.roleOf(name)}
        ?disabled=${isDate}
        .choices=${[...roles, ...this.otherKind(name, kind, role)]}
        .value=${role}
        .onCommit=${(next: Role | "kind") => (next === "kind" ? this.switchKind(name) : choose(lab, withRole(choices, name, next)))}
      ></bp-select>
      <span class="note">${remark && t.remarks[remark]}</span>
    </th>`;
  }
}
