import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { readHandIn, type Row, TooSlow } from "../../../lib/classroom/mark";
import type { Line } from "../../../lib/classroom/sheet";
import { sheetTexts } from "../../../lib/classroom/sheet-texts";
import { phrase, proseStyles } from "../../ui/prose";
import { baseStyles } from "../../ui/styles";
import { OwnLabView } from "../own-lab";
import { goalList } from "../pieces";
import { classroomStyles } from "../styles";
import { verdict } from "./sheet-table";
import { texts } from "./texts";

/** One row of the sheet in full, with its run in the playground. Its children are its buttons. */
@customElement("bp-student-run")
export class StudentRun extends OwnLabView {
  static override styles = [
    baseStyles,
    classroomStyles,
    proseStyles,
    css`
      p > .muted {
        display: inline-block;
        min-width: 4em;
      }
      .answer {
        white-space: pre-wrap;
      }
    `,
  ];

  @property({ attribute: false }) line!: Line;

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has("line") || changed.get("line")?.row === this.line.row) return;
    this.open(this.line.row).catch((error: Error) => this.lab.fail(error));
  }

  private async open(row: Row): Promise<void> {
    const { experiment } = await readHandIn(row.submission);
    if (!this.isConnected || row !== this.line.row) return;
    await this.lab.load(row.error instanceof TooSlow ? { ...experiment, epoch: 0 } : experiment);
  }

  override render(): TemplateResult {
    const { line, language } = this;
    const { claim, mark } = line.row;
    const [t, sheet] = [texts[language], sheetTexts[language]];
    const fact = (name: string, value: string): unknown =>
      value ? html`<p><span class="muted">${name}</span> ${value}</p>` : nothing;
    return html`<div class="beside">
      <section class="card stack">
        <slot></slot>
        <h2>${claim?.student} · ${verdict(line, language)}</h2>
        ${mark ? goalList(mark.goals, language) : nothing}
        <div class="stack tight">
          ${fact(sheet.locks, line.locks)} ${fact(sheet.replay, line.replay)}
          ${fact(sheet.identical, line.identical)} ${fact(sheet.notes, line.notes.join(" "))}
        </div>
        ${mark?.broken.length ? html`<p class="caution">${t.asHandedIn}</p>` : nothing}
        ${claim?.questions.map(
          (question, i) =>
            html`<div class="stack tight">
              <h3>${phrase(question)}</h3>
              <p class="answer" .textContent=${claim.answers[i] || t.noAnswer}></p>
            </div>`,
        )}
      </section>
      <div class="lab"><bp-banner></bp-banner><bp-playground></bp-playground></div>
    </div>`;
  }
}
