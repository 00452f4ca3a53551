import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Exercise } from "../../../lib/classroom/documents";
import { type Row, TooSlow } from "../../../lib/classroom/mark";
import { type Line, sheetCsv, sheetLines } from "../../../lib/classroom/sheet";
import type { Slice } from "../../state/store";
import { download } from "../../ui/download";
import { icon, icons } from "../../ui/icons";
import { baseStyles } from "../../ui/styles";
import { LabView } from "../../ui/view";
import "../exercise-opener";
import type { ExerciseOpener } from "../exercise-opener";
import { fileName } from "../exercise-source";
import { filePicker } from "../pieces";
import { recall } from "../storage";
import { classroomStyles } from "../styles";
import { explain, texts as shared } from "../texts";
import { Batch, fileSubmission, pastedTexts } from "./batch";
import { sheetStyles, sheetTable } from "./sheet-table";
import "./student-run";
import type { StudentRun } from "./student-run";
import { texts } from "./texts";

const SHORTEST_TEXT = 20;
const currentBatch: Slice<Batch | undefined> = { initial: undefined };

@customElement("bp-marking")
export class Marking extends LabView {
  static override styles = [
    baseStyles,
    classroomStyles,
    sheetStyles,
    css`
      .steps {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(22em, 100%), 1fr));
        gap: 0.75em;
      }
      .drop {
        border: 1px dashed var(--bp-accent);
      }
      .use {
        justify-self: start;
        white-space: normal;
      }
      .row > h2 {
        margin-inline-end: auto;
      }
      progress {
        width: 100%;
      }
    `,
  ];

  @state() private published?: Exercise;
  @state() private opened?: Row;
  private batch!: Batch;

  override connectedCallback(): void {
    super.connectedCallback();
    this.batch = this.lab.get(currentBatch) ?? new Batch();
    this.batch.onChange = () => this.requestUpdate();
    this.lab.set(currentBatch, this.batch);
    void recall("published").then((exercise) => (this.published = exercise));
  }

  private readonly addFiles = (files: File[]): void => this.batch.add(files.map(fileSubmission));

  private onDrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    // Only its own card takes an exercise: one among the hand-ins could be a student's.
    const card = (event.target as Element).closest("section");
    const opener = card?.querySelector<ExerciseOpener>("bp-exercise-opener");
    if (opener && files.length === 1) void opener.open(files[0]);
    else this.addFiles(files);
  }

  private onText(event: Event): void {
    const field = event.target as HTMLInputElement;
    // A keystroke is no hand-in.
    if (field.value.trim().length < SHORTEST_TEXT) return;
    const first = this.batch.submissions.length + 1;
    const { pasted } = texts[this.language];
    this.addFiles(pastedTexts(field.value).map((text, i) => new File([text], pasted(first + i))));
    field.value = "";
  }

  /** Keeps the keyboard's place as the sheet and a student's run take turns. */
  private async show(row?: Row): Promise<void> {
    const from = this.batch.rows.filter(({ claim }) => claim).indexOf(this.opened!);
    this.opened = row;
    await this.updateComplete;
    const run = this.renderRoot.querySelector<StudentRun>("bp-student-run");
    await run?.updateComplete;
    const buttons = this.renderRoot.querySelectorAll<HTMLElement>(run ? "button" : "th button");
    buttons[run ? 0 : from]?.focus();
  }

  override render(): TemplateResult {
    const { batch, language } = this;
    const t = texts[language];
    const { rows } = batch;
    const done = rows.length === batch.submissions.length;
    // Identical runs and outliers depend on the whole batch.
    const lines = done ? sheetLines(rows, language, (error) => explain(error, language)) : [];
    const opened = lines.find(({ row }) => row === this.opened);
    if (opened) return this.studentRun(opened, lines);
    return html`<div
      class="stack"
      @dragover=${(event: Event) => event.preventDefault()}
      @drop=${this.onDrop}
    >
      <div class="steps">
        ${this.exerciseCard()}
        <section class="card stack tight drop">
          <h2>${t.handIns}</h2>
          <div class="row">
            ${filePicker(t.choose, this.addFiles, { multiple: true, look: "primary" })}
            <span class="muted">${t.drop}</span>
          </div>
          <input type="text" aria-label=${t.paste} placeholder=${t.paste} @input=${this.onText} />
        </section>
      </div>
      ${batch.submissions.length > 0 ? this.sheet(lines, rows.length) : nothing}
      <section class="card stack tight">
        <h3>${t.provesHeading}</h3>
        <p>${t.proves}</p>
        <p>${t.cannot}</p>
      </section>
    </div>`;
  }

  private exerciseCard(): TemplateResult {
    const { batch, published, language } = this;
    const t = texts[language];
    const titleOf = ({ title }: Exercise): string => title || shared[language].untitled;
    const use = (exercise?: Exercise): void => batch.useExercise(exercise);
    const offer = published
      ? html`<button class="use" @click=${() => use(published)}>
          ${t.usePublished(titleOf(published))}
        </button>`
      : nothing;
    return html`<section class="card stack tight">
      <h2>${t.yourExercise}</h2>
      ${
        batch.exercise
          ? html`<p>${t.markingBy(titleOf(batch.exercise))}</p>
              <button class="use" @click=${() => use()}>${t.forget}</button>`
          : html`<bp-exercise-opener .onOpen=${use}></bp-exercise-opener>${offer}
              <p class="note">${t.noExercise}</p>`
      }
    </section>`;
  }

  private sheet(lines: Line[], marked: number): TemplateResult {
    const { batch, language } = this;
    const t = texts[language];
    const all = batch.submissions.length;
    const clear = html`<button @click=${() => batch.clear()}>${t.clear}</button>`;
    if (marked < all) {
      return html`<section class="card row">
        <h2>${t.progress(marked, all)}</h2>
        ${clear}<progress aria-label=${t.sheet} max=${all} value=${marked}></progress>
      </section>`;
    }
    const count = (result: string): number => lines.filter((line) => line.result === result).length;
    const longer = 6 * batch.seconds;
    const name = `${fileName(batch.exercise?.title ?? "", t.sheet)}.csv`;
    return html`<section class="card stack tight">
      <div class="row">
        <h2><span role="status">${t.summary(all, count("passed"), count("failed"))}</span></h2>
        ${
          lines.some(({ row }) => row.error instanceof TooSlow)
            ? html`<button @click=${() => batch.allow(longer)}>${t.allow(longer)}</button>`
            : nothing
        }
        <button
          class="primary"
          @click=${() => download(name, sheetCsv(lines, language), "text/csv")}
        >
          ${icon(icons.download)}${t.csv}
        </button>
        ${clear}
      </div>
      ${sheetTable(lines, language, (row) => this.show(row))}
    </section>`;
  }

  private studentRun(line: Line, lines: Line[]): TemplateResult {
    const t = texts[this.language];
    const readable = lines.filter(({ row }) => row.claim);
    const neighbour = (label: string, step: number): TemplateResult => {
      const row = readable[readable.indexOf(line) + step]?.row;
      return html`<button ?disabled=${!row} @click=${() => (this.opened = row)}>${label}</button>`;
    };
    return html`<bp-student-run .line=${line}>
      <div class="row">
        <button @click=${() => this.show()}>${t.back}</button>
        ${neighbour(t.previous, -1)} ${neighbour(t.next, 1)}
      </div>
    </bp-student-run>`;
  }
}
