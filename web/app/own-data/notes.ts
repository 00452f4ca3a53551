import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { LeftOutRow, TableUse } from "../../lib/table/types";
import { explain } from "../faults/explain";
import "../ui/fields";
import "../ui/rows";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { type Choices, choose, files } from "./state";
import { alertStyles } from "./styles";
import { texts } from "./texts";

const MOST_NOTES = 12;

/** What was adjusted in reading, and what becomes of rows with gaps. */
@customElement("bp-table-notes")
export class TableNotes extends LabView {
  static override styles = [
    baseStyles,
    alertStyles,
    css`
      :host {
        display: contents;
      }
      ul {
        margin: 0;
        padding-inline-start: 1.2em;
        overflow-wrap: anywhere;
      }
      details {
        flex: 1 1 16em;
        min-width: 0;
      }
      summary {
        color: inherit;
        font-size: 1em;
      }
      bp-select {
        flex: 0 1 21em;
        align-self: start;
      }
    `,
  ];

  @property({ attribute: false }) choices!: Choices;
  /** Missing while the choices are refused. */
  @property({ attribute: false }) use?: TableUse;

  override render(): TemplateResult {
    const { choices, use, language } = this;
    const t = texts[language];
    const [main, test] = [choices.table, choices.test].map((table) => table && files.get(table));
    const notes = [
      ...[...(main?.notes ?? []), ...(use?.notes ?? [])].map((note) => explain(note, language)),
      ...(test?.notes ?? []).map((note) => `${test?.name}: ${explain(note, language)}`),
    ];
    const shown =
      notes.length > MOST_NOTES
        ? [...notes.slice(0, MOST_NOTES), t.moreNotes(notes.length - MOST_NOTES)]
        : notes;
    const toPredict = use?.toPredict.sourceRows.length;
    if (toPredict) shown.push(t.toPredict(toPredict));
    return html`${this.gaps()}
    ${
      shown.length > 0
        ? html`<ul class="note">
            ${shown.map((text) => html`<li>${text}</li>`)}
          </ul>`
        : nothing
    }`;
  }

  private gaps(): TemplateResult | typeof nothing {
    const { lab, choices, use } = this;
    const t = texts[this.language];
    // A series' first values are its history, and nothing is wrong with them.
    const leftOut = use?.leftOut.filter(({ reason }) => reason !== "no-history") ?? [];
    if (use && leftOut.length === 0 && choices.missing !== "fill") return nothing;
    const list = html`<details>
      <summary>${t.leftOut(leftOut.length)}</summary>
      <bp-rows
        wordy
        label=${t.samples}
        .header=${[t.sample, t.inFile, t.why]}
        .count=${leftOut.length}
        .cells=${(index: number) => this.describe(leftOut[index])}
      ></bp-rows>
    </details>`;
    return html`<div class=${leftOut.length > 0 ? "warning" : "row"}>
      ${leftOut.length > 0 ? list : nothing}
      <bp-select
        ?unlabelled=${leftOut.length > 0}
        label=${t.missing}
        .choices=${Object.entries(t.missingWays).map(([value, label]) => ({ value, label }))}
        .value=${choices.missing ?? "drop"}
        .onCommit=${(missing: Choices["missing"]) => choose(lab, { ...choices, missing })}
      ></bp-select>
    </div>`;
  }

  private describe({ row, reason, column, inTest }: LeftOutRow): string[] {
    const t = texts[this.language];
    const file = files.get((inTest && this.choices.test) || this.choices.table);
    const place = file && t.places[file.understood.orientation](file.rowNumbers[row]);
    const why = reason === "unseen-category" ? t.unseenIn(column) : t.missingIn(column);
    return [String(row + 1), [inTest && t.testFile, place].filter(Boolean).join(" · "), why];
  }
}
