import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { modelFormat } from "../../lib/model/model-file";
import { checkSavedSize, experimentFormat, kindOf, readSaved } from "../../lib/saved";
import { downloadExperiment, downloadSaved, explainSaved } from "../keep/files";
import "../keep/kept-list";
import { button } from "../ui/button";
import { icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { ask } from "../worker/protocol";
import "./code-view";
import { openedModel, openModelDocument } from "./opened-model";
import { showReport } from "./report";
import { texts } from "./texts";

/** Saves and opens files, exports the prediction function, and makes the report. */
@customElement("bp-take-away")
export class TakeAway extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 1em;
      }
      .files {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
        gap: 0.75em;
      }
      .card {
        display: grid;
        grid-template-rows: auto 1fr auto;
        gap: 0.4em;
      }
      section > h3 + bp-code-view {
        margin-top: 0.4em;
      }
      [role="alert"] {
        color: var(--bp-red);
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private refusal?: { name: string; error: Error };
  @query("input") private picker!: HTMLInputElement;

  override render(): TemplateResult {
    const { lab, language, refusal } = this;
    const t = texts[language];
    const opened = lab.get(openedModel);
    const action = (id: string, label: string, onClick: () => unknown, icon?: string): unknown =>
      button(lab, { id: `take-away.${id}`, label, icon, onClick, disabled: !lab.info });
    const pick = (): void => this.picker.click();
    const saveModel = async (): Promise<void> =>
      downloadSaved(modelFormat, await lab.read(ask("model")));
    const card = (name: "experiment" | "model" | "report", ...actions: unknown[]): TemplateResult =>
      html`<section class="card">
        <h3>${t[name]}</h3>
        <p class="note">${t[`${name}Note`]}</p>
        <div class="row">${actions}</div>
      </section>`;

    return html`<div class="files">
        ${card(
          "experiment",
          action(
            "save-experiment",
            t.saveExperiment,
            () => downloadExperiment(lab.experiment),
            icons.download,
          ),
          action("open.experiment", t.open, pick),
        )}
        ${card(
          "model",
          action("save-model", t.saveModel, saveModel, icons.download),
          action("open.model", t.open, pick),
        )}
        ${card(
          "report",
          action("report", t.showReport, () => showReport(lab)),
        )}
        <input type="file" accept=".json,application/json" hidden @change=${this.onPick} />
      </div>
      ${
        refusal
          ? html`<p role="alert">
              ${t.notOpened(refusal.name)} ${explainSaved(refusal.error, language)}
            </p>`
          : nothing
      }
      ${opened ? html`<bp-opened-model class="card"></bp-opened-model>` : nothing}
      <section>
        <h3>${opened ? t.codeOf(opened.name) : t.code}</h3>
        <bp-code-view .model=${opened?.model}></bp-code-view>
      </section>
      <bp-kept-list></bp-kept-list>`;
  }

  /** Either Open button takes either kind of file. */
  private async onPick(): Promise<void> {
    const { lab, picker } = this;
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    this.refusal = undefined;
    try {
      checkSavedSize(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const document = readSaved([experimentFormat, modelFormat], bytes);
      const isModel = kindOf(document) === modelFormat.kind;
      if (!isModel) await lab.load(document);
      lab.set(openedModel, isModel ? await openModelDocument(file.name, document) : null);
    } catch (error) {
      if (lab.failure?.error === error) lab.fail();
      this.refusal = { name: file.name, error: error as Error };
    }
  }
}
