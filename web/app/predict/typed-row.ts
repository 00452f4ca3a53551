import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { EncodedInput, TableInput } from "../../lib/table/types";
import { explain } from "../faults/explain";
import { fieldStyles } from "../own-data/styles";
import { button } from "../ui/button";
import "../ui/fields";
import { formatNumber, formatPercent } from "../ui/format";
import { icon, icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import {
  inputColumns,
  predictedNames,
  type Prediction,
  type PredictionModel,
  predictTable,
  remarkOn,
} from "./predictions";
import { texts } from "./texts";

/** A field an input, and the prediction as one types. */
@customElement("bp-typed-row")
export class TypedRow extends LabView {
  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      .fields {
        max-height: 20em;
        margin: -3px;
        padding: 3px;
        overflow-y: auto;
      }
      label {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.15em;
        overflow-wrap: anywhere;
      }
      .answer {
        min-height: 4.4em;
        padding: 0.5em 0.9em;
        border-radius: var(--bp-radius);
        background: var(--bp-tint);
      }
      output {
        flex: 1 1 12em;
        overflow-wrap: anywhere;
      }
      b {
        color: var(--bp-accent);
        font-size: 1.4em;
      }
      .remark {
        display: flex;
        align-items: center;
        font-size: 0.9em;
      }
      .remark .icon {
        color: var(--bp-orange);
        stroke-width: 3;
      }
    `,
  ];

  @property({ attribute: false }) model!: PredictionModel;
  /** Takes the row, as a table of one. */
  onAdd: (row: TableInput) => unknown = () => undefined;
  @state() private typed = new Map<string, string>();
  @state() private answer?: Prediction | Error;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("model")) this.answer = undefined;
    if (changed.has("model") || changed.has("typed")) void this.predict();
  }

  override render(): TemplateResult {
    const { answer, model } = this;
    const t = texts[this.language];
    const ready = answer !== undefined && !(answer instanceof Error);
    const onClick = (): unknown => this.onAdd(this.row());
    return html`<div class="stack">
      <div class="fields">${model.encoding.inputs.map((input) => this.field(input))}</div>
      <div class="row answer">
        <output
          >${ready ? this.prediction(answer) : answer ? explain(answer, this.language) : t.fillIn}</output
        >
        ${button(this.lab, { id: "predict.add", label: t.add, icon: icons.plus, disabled: !ready, onClick })}
      </div>
    </div>`;
  }

  private row(): TableInput {
    const cell = (name: string): string => this.typed.get(name) ?? "";
    return {
      columns: this.model.encoding.inputs.map(({ column: name }) => ({
        name,
        values: [cell(name)],
      })),
    };
  }

  private async predict(): Promise<void> {
    const { model, typed } = this;
    const row = this.row();
    const answer = await predictTable(model, row).then(
      ([first]) => first,
      (error: Error) => error,
    );
    if (model !== this.model || typed !== this.typed) return;
    const isBlank = row.columns.every(({ values }) => values[0] === "");
    this.answer = isBlank || "missing" in answer ? undefined : answer;
  }

  private field({ column, categories }: EncodedInput): TemplateResult {
    const { encoding, ranges } = this.model;
    const value = this.typed.get(column) ?? "";
    const set = (text: string): unknown => (this.typed = new Map(this.typed).set(column, text));
    if (categories) {
      const choices = ["", ...categories].map((each) => ({ value: each, label: each }));
      return html`<bp-select
        label=${column}
        .choices=${choices}
        .value=${value}
        .onCommit=${set}
      ></bp-select>`;
    }
    const [from, to] = ranges[inputColumns(encoding).indexOf(column)] ?? [];
    const range =
      from === undefined
        ? nothing
        : texts[this.language].range(formatNumber(from, 4), formatNumber(to, 4));
    return html`<label>
      <span class="note">${column}</span>
      <input
        type="text"
        autocomplete="off"
        placeholder=${range}
        .value=${value}
        @input=${(event: Event) => set((event.target as HTMLInputElement).value)}
      />
    </label>`;
  }

  private prediction(prediction: Prediction): TemplateResult {
    const { classes } = this.model;
    const { outputs, label = "" } = prediction;
    const remark = remarkOn(prediction, this.language);
    const value = (k: number): string =>
      classes
        ? `${label} (${formatPercent(outputs[classes.indexOf(label)])})`
        : formatNumber(outputs[k], 5);
    return html`${predictedNames(this.model, this.language).map((name, k) => html`<p>${name} <b>${value(k)}</b></p>`)}
    ${remark && html`<p class="remark">${icon(icons.alert)}${remark}</p>`}`;
  }
}
