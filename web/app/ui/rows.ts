import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { formatCount } from "./format";
import { icon } from "./icons";
import { baseStyles } from "./styles";
import { tableStyles } from "./table-styles";
import { defineTexts, type Language } from "./texts";
import { LabView } from "./view";

const texts = defineTexts({
  en: {
    previous: "Previous",
    next: "Next",
    of: (range: string, all: string) => `${range} of ${all}`,
  },
  zh: { previous: "上一页", next: "下一页", of: (range, all) => `${range}，共 ${all}` },
});

export interface Paging {
  label: string;
  count: number;
  size: number;
  page: number;
}

/** The indexes on a page; the last page's, if the list has shrunk. */
export function pageItems({ count, size, page }: Paging): number[] {
  const first = Math.max(0, Math.min(page, Math.ceil(count / size) - 1)) * size;
  return Array.from({ length: Math.min(size, count - first) }, (_, i) => first + i);
}

export function pager(
  paging: Paging,
  language: Language,
  turnTo: (page: number) => void,
): TemplateResult | typeof nothing {
  const { label, count, size } = paging;
  if (count <= size) return nothing;
  const t = texts[language];
  const items = pageItems(paging);
  const [first, last] = [items[0] + 1, items[0] + items.length];
  const arrow = (name: string, path: string, step: number, disabled: boolean): TemplateResult =>
    html`<button
      class="square quiet"
      aria-label=${name}
      ?disabled=${disabled}
      @click=${() => turnTo(items[0] / size + step)}
    >
      ${icon(path)}
    </button>`;
  return html`<div class="row" role="group" aria-label=${label}>
    ${arrow(t.previous, "M14 6l-6 6 6 6", -1, first === 1)}
    ${arrow(t.next, "M10 6l6 6-6 6", 1, last === count)}
    <span class="note"
      >${label} ${t.of(`${formatCount(first)}–${formatCount(last)}`, formatCount(count))}</span
    >
  </div>`;
}

/** A list of any length as a table, a page at a time. */
@customElement("bp-rows")
export class RowsView extends LabView {
  static override styles = [
    baseStyles,
    tableStyles,
    css`
      /* The last column holds sentences. */
      :host([wordy]) tr > :last-child {
        width: 70%;
        text-align: start;
        white-space: normal;
      }
    `,
  ];

  @property() label = "";
  @property({ attribute: false }) header: string[] = [];
  @property({ attribute: false }) count = 0;
  @property({ attribute: false }) cells: (row: number) => string[] = () => [];
  /** The columns that stand out. */
  @property({ attribute: false }) marked: number[] = [];
  @state() private page = 0;

  override render(): TemplateResult {
    const { label, count, page } = this;
    const paging = { label, count, page, size: 10 };
    const look = (column: number): string => (this.marked.includes(column) ? "marked" : "");
    const cell = (text: string, column: number): TemplateResult =>
      html`<td class=${look(column)}>${text}</td>`;
    return html`<div class="scroller" tabindex="0" role="group" aria-label=${label}>
        <table>
          <tr>
            ${this.header.map((name, column) => html`<th scope="col" class=${look(column)}>${name}</th>`)}
          </tr>
          ${pageItems(paging).map(
            (row) =>
              html`<tr>
                ${this.cells(row).map(cell)}
              </tr>`,
          )}
        </table>
      </div>
      ${pager(paging, this.language, (next) => (this.page = next))}`;
  }
}
