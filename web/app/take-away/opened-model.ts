import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { shapeOf } from "../../lib/export/source";
import type { Model } from "../../lib/run/types";
import { inputLabel } from "../../lib/table/encoding";
import { runJob } from "../pool/run-job";
import "../predict/model-panel";
import type { PredictionModel } from "../predict/predictions";
import type { Slice } from "../state/store";
import { button } from "../ui/button";
import { icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import "./code-view";
import { texts } from "./texts";

export interface OpenedModel {
  name: string;
  model: Model;
  predictor: PredictionModel;
}

export const openedModel: Slice<OpenedModel | null> = { initial: null };

/** A model is brought into sight once: it may have been dropped far up the page. */
const shown = new WeakSet<OpenedModel>();

/** Rejects with an error that names the field at fault. */
export async function openModelDocument(name: string, document: unknown): Promise<OpenedModel> {
  const model = await runJob("checkModel", document);
  // Each past value of a series is a column of its own, as in an exported function.
  const inputs = model.encoding.inputs.map((input) => ({
    column: inputLabel(input),
    categories: input.categories,
  }));
  const predictor: PredictionModel = {
    encoding: { ...model.encoding, inputs },
    classes: model.task === "labels" ? model.outputNames : null,
    ranges: model.ranges,
    predict: (rows) => runJob("predictWithModel", { model, rows }),
    classify: (rows) => runJob("classifyWithModel", { model, rows }),
  };
  return { name, model, predictor };
}

/** Predicts with a model that was opened from a file. */
@customElement("bp-opened-model")
export class OpenedModelView extends LabView {
  static override styles = [
    baseStyles,
    css`
      details {
        margin-top: 0.5em;
      }
      h3 {
        flex: 1;
        overflow-wrap: anywhere;
      }
    `,
  ];

  @query("details") private details!: HTMLDetailsElement | null;

  protected override updated(): void {
    const opened = this.lab.get(openedModel);
    if (!opened || shown.has(opened)) return;
    shown.add(opened);
    this.scrollIntoView({ block: "nearest" });
  }

  override render(): TemplateResult | typeof nothing {
    const { lab } = this;
    const opened = lab.get(openedModel);
    if (!opened) return nothing;
    const { name, model, predictor } = opened;
    const t = texts[this.language];
    const close = { icon: icons.close, iconOnly: true, onClick: () => lab.set(openedModel, null) };
    return html`<div class="row">
        <h3>${t.openedModel(name, shapeOf(model))}</h3>
        ${button(lab, { id: "model.close", label: t.closeModel, look: "quiet", ...close })}
      </div>
      <bp-model-panel .model=${predictor}></bp-model-panel>
      <details @toggle=${() => this.requestUpdate()}>
        <summary>${t.code}</summary>
        ${this.details?.open ? html`<bp-code-view .model=${model}></bp-code-view>` : nothing}
      </details>`;
  }
}
