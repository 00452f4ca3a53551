import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { columnsOf } from "../own-data/columns";
import { currentWork } from "../own-data/state";
import { LabView } from "../ui/view";
import "./model-panel";
import type { Rows } from "./model-panel";
import { labModel, type PredictionModel } from "./predictions";
import { texts } from "./texts";
import { isTrained, sameKey, weightsKey } from "./trained";

/** Predictions by the lab's network, starting with its table's rows that have no target. */
@customElement("bp-predict")
export class Predict extends LabView {
  private key: unknown[] = [];
  private model?: PredictionModel;
  private unlabelled?: Rows;

  protected override willUpdate(): void {
    const key = weightsKey(this.lab);
    if (sameKey(key, this.key)) return;
    this.key = key;
    this.model = isTrained(this.lab) ? labModel(this.lab) : undefined;
    this.unlabelled = this.model && this.rowsWithoutTarget();
  }

  override render(): TemplateResult {
    const t = texts[this.language];
    // The panel stays while the network trains again, and with it the user's rows.
    return html`<p class="muted" ?hidden=${!!this.model}>
        ${this.lab.playing ? t.training : t.untrained}
      </p>
      <bp-model-panel
        ?hidden=${!this.model}
        .model=${this.model}
        .unlabelled=${this.unlabelled}
      ></bp-model-panel>`;
  }

  private rowsWithoutTarget(): Rows | undefined {
    const table = currentWork(this.lab)?.choices.table;
    const samples = this.lab.info?.table?.toPredict.sourceRows;
    if (!table || !samples?.length) return undefined;
    const columns = columnsOf(table).map(({ name, kind, values }) => ({
      name,
      kind,
      values: samples.map((row) => values[row]),
    }));
    return { table: { columns }, samples };
  }
}
