import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { CsvCell } from "../../lib/table/csv";
import type { TableInput, Value } from "../../lib/table/types";
import { explain } from "../faults/explain";
import { formatCell } from "../own-data/cells";
import { files } from "../own-data/state";
import { alertStyles, fieldStyles } from "../own-data/styles";
import "../own-data/table-input";
import type { Slice } from "../state/store";
import { button } from "../ui/button";
import { downloadCsv } from "../ui/download";
import { formatCount } from "../ui/format";
import { icons } from "../ui/icons";
import "../ui/rows";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { answerCells, answerHeader, type Prediction, type PredictionModel } from "./predictions";
import { predictedNames, predictTable, remarkOn } from "./predictions";
import { texts } from "./texts";
import "./typed-row";

const MOST_COLUMNS_SHOWN = 30;

export interface Rows {
  table: TableInput;
  /** Each row's index in the table that it was taken from, if it was. */
  samples?: number[];
  typed?: boolean;
}

interface Listed extends Rows {
  model: PredictionModel;
  predictions: Prediction[];
}

/** The user's rows, by the model's columns that they were given for. They outlast the view. */
const ownRows: Slice<Record<string, Rows | undefined>> = { initial: {} };

/** Predicts typed and loaded rows with any model, and offers them as CSV. */
@customElement("bp-model-panel")
export class ModelPanel extends LabView {
  static override styles = [
    baseStyles,
    fieldStyles,
    alertStyles,
    css`
      .spread {
        justify-content: space-between;
      }
      h3 {
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) model?: PredictionModel;
  /** Listed until the user gives rows. */
  @property({ attribute: false }) unlabelled?: Rows;
  @state() private listed?: Listed;
  private shownModel?: PredictionModel;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("model")) return;
    this.listed = undefined;
    if (!this.model) return;
    this.shownModel = this.model;
    const rows = this.lab.get(ownRows)[this.columns] ?? this.unlabelled;
    // A new split may lose a category that the rows hold; they can then be loaded again.
    if (rows) this.list(rows).catch((error: Error) => this.lab.fail(error));
  }

  override render(): TemplateResult | typeof nothing {
    const { shownModel, listed } = this;
    const t = texts[this.language];
    if (!shownModel) return nothing;
    return html`<div class="stack">
      ${keyed(this.columns, html`<bp-typed-row .model=${shownModel} .onAdd=${(row: TableInput) => this.add(row)}></bp-typed-row>`)}
      <bp-table-input label=${t.load} .onOpen=${(table: TableInput) => this.give({ table })}>
        <span class="note">${t.manyHint}</span>
      </bp-table-input>
      ${listed && this.listing(listed)}
    </div>`;
  }

  private get columns(): string {
    return JSON.stringify(this.shownModel?.encoding.inputs.map(({ column }) => column));
  }

  private async list(rows: Rows): Promise<void> {
    const { model } = this;
    if (!model) return;
    const predictions = await predictTable(model, rows.table);
    if (model === this.model) this.listed = { ...rows, model, predictions };
  }

  private async give(rows: Rows): Promise<void> {
    await this.list(rows);
    this.lab.set(ownRows, { ...this.lab.get(ownRows), [this.columns]: rows });
  }

  private add(row: TableInput): Promise<void> {
    const earlier = this.listed?.typed ? this.listed.table.columns : [];
    const columns = row.columns.map(({ name, values }, j) => ({
      name,
      values: [...(earlier[j]?.values ?? []), ...values],
    }));
    // A row may be added before the check of its last keystroke is back.
    return this.give({ table: { columns }, typed: true }).catch((error: Error) =>
      this.lab.fail(error),
    );
  }

  private listing(listed: Listed): TemplateResult {
    const { lab, language } = this;
    const { table, samples, typed, model, predictions } = listed;
    const t = texts[language];
    const file = files.get(table);
    const count = (test: (each: Prediction) => boolean): number => predictions.filter(test).length;
    const outside = count((each) => each.outside.length > 0);
    const missing = count((each) => each.missing !== undefined);
    const warnings = [
      ...(outside > 0 ? [t.outsideCount(formatCount(outside))] : []),
      ...(missing > 0 ? [t.missingCount(formatCount(missing))] : []),
    ];
    const answers = answerHeader(model, language);
    const remarks = count((each) => remarkOn(each, language) !== "") > 0 ? [t.remark] : [];
    const columns = table.columns.slice(0, MOST_COLUMNS_SHOWN);
    const cells = (row: number): string[] =>
      [
        (samples?.[row] ?? row) + 1,
        ...answerCells(model, predictions[row]),
        ...remarks.map(() => remarkOn(predictions[row], language)),
        ...columns.map(({ values }) => values[row]),
      ].map((cell) => formatCell(cell as Value));
    const onClick = (): unknown =>
      downloadCsv("predictions.csv", this.csv(listed)).catch((error: Error) => lab.fail(error));
    return html`<div class="row spread">
        <h3>${file?.name ?? (typed ? t.typedRows : t.emptyTargets)}</h3>
        ${button(lab, { id: "predict.download", label: t.download, icon: icons.download, look: "primary", onClick })}
      </div>
      ${warnings.map((text) => html`<p class="warning">${text}</p>`)}
      ${file?.notes.slice(0, 5).map((note) => html`<p class="note">${explain(note, language)}</p>`)}
      <bp-rows
        label=${t.samples}
        .header=${[t.sample, ...answers, ...remarks, ...columns.map(({ name }) => name)]}
        .marked=${predictedNames(model, language).map((_, k) => k + 1)}
        .count=${predictions.length}
        .cells=${cells}
      ></bp-rows>`;
  }

  /** The user's own columns come first, so that the file lines up with theirs. */
  private csv({ table: { columns }, model, predictions }: Listed): CsvCell[][] {
    const { language } = this;
    const header = [
      ...columns.map(({ name }) => name),
      ...answerHeader(model, language),
      texts[language].remark,
    ];
    const rows = predictions.map((prediction, row) => [
      ...columns.map(({ values }) => values[row]),
      ...answerCells(model, prediction),
      remarkOn(prediction, language),
    ]);
    return [header, ...rows];
  }
}
