import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Model } from "../../lib/run/types";
import { toCsv } from "../../lib/table/csv";
import { encodeRows, inputLabel } from "../../lib/table/encoding";
import { checkFileSize } from "../../lib/table/limits";
import type { Encoding, TableInput, Value } from "../../lib/table/types";
import { runJob } from "../pool/run-job";
import type { Slice } from "../state/store";
import { button } from "../ui/button";
import { download } from "../ui/download";
import { formatCount, formatNumber } from "../ui/format";
import { icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { texts } from "./texts";

export const openedModel: Slice<{ name: string; model: Model } | null> = { initial: null };

/** The predictions as further columns of the table. A row that misses an input gets none. */
async function predictColumns(
  model: Model,
  encoding: Encoding,
  table: TableInput,
): Promise<TableInput["columns"]> {
  const { inputs: rows, sourceRows } = encodeRows(encoding, table);
  const { outputs, classes } = await runJob("predictWithModel", { model, rows });
  const column = (name: string, valueOf: (i: number) => Value): TableInput["columns"][number] => {
    const values = table.columns[0].values.map((): Value => null);
    sourceRows.forEach((row, i) => (values[row] = valueOf(i)));
    return { name, values };
  };
  const label = (name: string): string => (model.task === "labels" ? `P(${name})` : name);
  return [
    ...(classes ? [column(encoding.targets[0] ?? "class", (i) => classes[i])] : []),
    ...model.outputNames.map((name, j) => column(label(name), (i) => outputs[i][j])),
  ];
}

/** Predicts typed or loaded rows with a model that was opened from a file. */
@customElement("bp-opened-model")
export class OpenedModelView extends LabView {
  static override styles = [
    baseStyles,
    css`
      form {
        display: grid;
        gap: 0.6em;
      }
      h3 {
        flex: 1;
      }
      h3,
      label,
      output {
        overflow-wrap: anywhere;
      }
      .inputs {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(8em, 1fr));
        align-items: end;
        gap: 0.5em;
      }
      output {
        font-weight: 650;
      }
    `,
  ];

  @state() private answer?: { model: Model; text: string };
  @query("input[type=file]") private picker!: HTMLInputElement;

  override render(): unknown {
    const { lab, answer } = this;
    const opened = lab.get(openedModel);
    if (!opened) return nothing;
    const { name, model } = opened;
    const t = texts[this.language];
    const shape = [model.inputScaling.centre, ...model.layers.map(({ b }) => b)];
    const close = { icon: icons.close, iconOnly: true, onClick: () => lab.set(openedModel, null) };
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const typed = new FormData(event.target as HTMLFormElement).getAll("input") as string[];
      void this.say(model, this.predictTyped(model, typed));
    };
    return keyed(
      model,
      html`<form @submit=${submit}>
        <div class="row">
          <h3>${t.openedModel(name, shape.map(({ length }) => length).join("-"))}</h3>
          ${button(lab, { id: "model.close", label: t.closeModel, look: "quiet", ...close })}
        </div>
        <div class="inputs">${model.encoding.inputs.map((input) => this.field(input))}</div>
        <div class="row">
          <button class="primary" data-control="model.predict">${t.predict}</button>
          ${button(lab, { id: "model.file", label: t.predictFile, onClick: () => this.picker.click() })}
          <input type="file" hidden @change=${() => this.say(model, this.predictFile(model))} />
          <output>${answer?.model === model ? answer.text : ""}</output>
        </div>
      </form>`,
    );
  }

  private field(input: Encoding["inputs"][number]): TemplateResult {
    const options = input.categories?.map(
      (name) => html`<option value=${name} .textContent=${name}></option>`,
    );
    return html`<label>
      <span class="note">${inputLabel(input)}</span>
      ${
        options
          ? html`<select name="input">
              ${options}
            </select>`
          : html`<input type="text" name="input" autocomplete="off" />`
      }
    </label>`;
  }

  private async say(model: Model, text: Promise<string>): Promise<void> {
    this.answer = { model, text: await text.catch((error: Error) => error.message) };
  }

  private async predictTyped(model: Model, typed: string[]): Promise<string> {
    // Each past value of a series is typed in a field of its own.
    const inputs = model.encoding.inputs.map((input) => ({
      ...input,
      column: inputLabel(input),
      lag: undefined,
    }));
    const columns = inputs.map(({ column }, i) => ({ name: column, values: [typed[i]] }));
    const predicted = await predictColumns(model, { ...model.encoding, inputs }, { columns });
    if (predicted[0].values[0] === null) return texts[this.language].fillIn;
    return predicted
      .map(({ name, values: [y] }) => `${name} = ${typeof y === "number" ? formatNumber(y, 6) : y}`)
      .join(" · ");
  }

  private async predictFile(model: Model): Promise<string> {
    const t = texts[this.language];
    const [file] = this.picker.files ?? [];
    this.picker.value = "";
    if (!file) return "";
    checkFileSize(file.size);
    const { readTable } = await import("../../lib/table/read");
    const table = await readTable(new Uint8Array(await file.arrayBuffer()));
    const predicted = await predictColumns(model, model.encoding, table);
    const columns = [...table.columns, ...predicted];
    const header = [
      ...table.columns.map(({ name }) => name),
      ...predicted.map(({ name }) => t.predicted(name)),
    ];
    const rows = table.rowNumbers.map((_, row) => columns.map(({ values }) => values[row]));
    download("predictions.csv", toCsv([header, ...rows]), "text/csv");
    const done = predicted[0].values.filter((value) => value !== null).length;
    return t.predictedRows(formatCount(done), formatCount(rows.length));
  }
}
