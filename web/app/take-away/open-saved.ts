import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { modelFormat } from "../../lib/model/model-file";
import { checkSavedSize, experimentFormat, kindOf, readSaved } from "../../lib/saved";
import { explain } from "../faults/explain";
import "../keep/kept-list";
import type { Lab } from "../state/lab";
import { button } from "../ui/button";
import { chooseFiles, fileInput } from "../ui/file-input";
import { stack } from "../ui/layout";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { openedModel, openModelDocument } from "./opened-model";
import { texts } from "./texts";

/** Opens an experiment or a model. If it rejects, the caller shows why, in place of the banner. */
export async function openSavedFile(lab: Lab, file: File): Promise<void> {
  checkSavedSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const document = readSaved([experimentFormat, modelFormat], bytes);
  if (kindOf(document) === modelFormat.kind) {
    return lab.set(openedModel, await openModelDocument(file.name, document));
  }
  await lab.load(document).catch((error: Error) => {
    if (lab.failure?.error === error) lab.fail();
    throw error;
  });
  // My data shows nothing of an experiment without a table.
  if (lab.presentation.section === "data" && !lab.info?.table) {
    lab.present({ section: "playground" });
  }
}

/** The ways back to earlier work: a saved experiment or model, or what this browser has kept. */
@customElement("bp-open-saved")
export class OpenSaved extends LabView {
  static override styles = [
    baseStyles,
    stack(0.8),
    css`
      button {
        white-space: normal;
      }
      [role="alert"] {
        color: var(--bp-red);
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private refusal?: { name: string; error: Error };

  override render(): TemplateResult {
    const { lab, language, refusal } = this;
    const t = texts[language];
    const why = refusal && `${t.notOpened(refusal.name)} ${explain(refusal.error, language)}`;
    return html`<div class="row">
        ${button(lab, { id: "take-away.open", label: t.open, onClick: chooseFiles })}
        ${fileInput(([file]) => this.open(file), { accept: ".json,application/json" })}
      </div>
      ${why ? html`<p role="alert">${why}</p>` : nothing}
      ${lab.get(openedModel) ? html`<bp-opened-model class="card"></bp-opened-model>` : nothing}
      <bp-kept-list></bp-kept-list>`;
  }

  private async open(file: File): Promise<void> {
    this.refusal = undefined;
    try {
      await openSavedFile(this.lab, file);
    } catch (error) {
      this.refusal = { name: file.name, error: error as Error };
    }
  }
}
