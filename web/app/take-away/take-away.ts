import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { modelFormat } from "../../lib/model/model-file";
import { downloadExperiment, downloadSaved } from "../keep/files";
import { button } from "../ui/button";
import { icons } from "../ui/icons";
import { stack } from "../ui/layout";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { ask } from "../worker/protocol";
import "./code-view";
import "./open-saved";
import { showReport } from "./report";
import { texts } from "./texts";

/** Saves and opens files, exports the prediction function, and makes the report. */
@customElement("bp-take-away")
export class TakeAway extends LabView {
  static override styles = [
    baseStyles,
    stack(1),
    css`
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
    `,
  ];

  override render(): TemplateResult {
    const { lab } = this;
    const t = texts[this.language];
    const saveModel = async (): Promise<void> =>
      downloadSaved(modelFormat, await lab.read(ask("model")));
    return html`<div class="files">
        ${this.card("experiment", () => downloadExperiment(lab.experiment), icons.download)}
        ${this.card("model", saveModel, icons.download)}
        ${this.card("report", () => showReport(lab))}
      </div>
      <section>
        <h3>${t.code}</h3>
        <bp-code-view></bp-code-view>
      </section>
      <bp-open-saved></bp-open-saved>`;
  }

  private card(
    name: "experiment" | "model" | "report",
    onClick: () => unknown,
    icon?: string,
  ): TemplateResult {
    const { lab } = this;
    const [heading, note, label] = texts[this.language][name];
    return html`<section class="card">
      <h3>${heading}</h3>
      <p class="note">${note}</p>
      <div>
        ${button(lab, { id: `take-away.${name}`, label, icon, onClick, disabled: !lab.info })}
      </div>
    </section>`;
  }
}
