import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { type ReadOptions, SEPARATORS, type Understood } from "../../lib/table/types";
import "../ui/fields";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import type { TableFile } from "./state";
import { fieldStyles } from "./styles";
import { texts } from "./texts";

const ENCODINGS = [
  "utf-8",
  "gb18030",
  "big5",
  "utf-16le",
  "utf-16be",
  "windows-1252",
  "shift_jis",
  "euc-kr",
];

type Picked = "sheet" | "encoding" | "separator" | "decimal" | "orientation";

/** How a file was read, open to correction. It also serves a file that could not be read. */
@customElement("bp-corrections")
export class Corrections extends LabView {
  static override styles = [baseStyles, fieldStyles];

  @property({ attribute: false }) file!: TableFile & { understood?: Understood };
  onCorrect: (file: TableFile) => unknown = () => undefined;

  override render(): TemplateResult {
    const t = texts[this.language];
    const { understood, options, source } = this.file;
    const isText = understood?.format !== "workbook";
    const isBytes = typeof source !== "string";
    const sheets = understood?.sheets ?? [];
    const facts = understood && [
      sheets.length > 1 && t.sheetOf(understood.sheet ?? "", sheets.length),
      understood.encoding?.toUpperCase(),
      t.headerRowCount(understood.headerRows),
      t.orientations[understood.orientation],
    ];
    const summary = facts ? t.readAs(facts.filter(Boolean).join(" · ")) : t.corrections;
    return html`<details ?open=${sheets.length > 1 || !understood}>
      <summary>${summary}</summary>
      <div class="fields">
        ${sheets.length > 1 ? this.picker("sheet", sheets, (name) => name) : nothing}
        ${isText && isBytes ? this.picker("encoding", ENCODINGS, (name) => name.toUpperCase()) : nothing}
        ${isText ? this.picker("separator", SEPARATORS, (mark) => t.separators[mark]) : nothing}
        ${this.picker("decimal", [".", ","], (mark) => `1${mark}5`)}
        ${this.picker("orientation", ["rows", "columns"] as const, (way) => t.orientations[way])}
        <bp-number
          label=${t.headerRows}
          .limits=${{ min: 0, whole: true }}
          .blank=${{ value: -1, label: t.automatic }}
          .value=${options.headerRows ?? understood?.headerRows ?? -1}
          .onCommit=${(rows: number) => this.correct({ headerRows: rows < 0 ? undefined : rows })}
        ></bp-number>
      </div>
    </details>`;
  }

  private picker<T extends string>(
    option: Picked,
    values: readonly T[],
    name: (value: T) => string,
  ): TemplateResult {
    const t = texts[this.language];
    const { options, understood } = this.file;
    const choices = values.map((value) => ({ value, label: name(value) }));
    return html`<bp-select
      label=${t.options[option]}
      .choices=${[{ value: "", label: t.automatic }, ...choices]}
      .value=${options[option] ?? understood?.[option] ?? ""}
      .onCommit=${(value: string) => this.correct({ [option]: value || undefined })}
    ></bp-select>`;
  }

  private correct(change: ReadOptions): unknown {
    const { name, source, options } = this.file;
    // Another sheet is another table, which the old corrections say nothing about.
    const kept = "sheet" in change ? {} : options;
    return this.onCorrect({ name, source, options: { ...kept, ...change } });
  }
}
