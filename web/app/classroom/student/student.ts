import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { controlName, type Control } from "../../../lib/classroom/controls";
import {
  classroomLimits,
  handInDocument,
  handInFormat,
  outcomeOf,
} from "../../../lib/classroom/documents";
import type { Exercise } from "../../../lib/classroom/documents";
import { startOf } from "../../../lib/classroom/start";
import { studentKey, studentSeed } from "../../../lib/classroom/student-seed";
import type { Experiment } from "../../../lib/experiment/types";
import { packLink } from "../../../lib/link";
import { downloadSaved } from "../../keep/files";
import { runJob } from "../../pool/run-job";
import { replaced } from "../../state/replaced";
import { icon, icons } from "../../ui/icons";
import { phrase, prose, proseStyles } from "../../ui/prose";
import { baseStyles } from "../../ui/styles";
import { ask } from "../../worker/protocol";
import { fileName } from "../exercise-source";
import "../live-goals";
import { OwnLabView } from "../own-lab";
import { type Copied, copiedField, copy, textField } from "../pieces";
import { RunKeeper } from "../run-keeper";
import { followOtherTabs, keep, recall, type Writing } from "../storage";
import { classroomStyles } from "../styles";
import { explain, texts as shared } from "../texts";
import { texts } from "./texts";

const BLANK: Writing = { student: "", answers: [] };

/** One exercise as a student sees it: the task beside a playground that keeps to its locks. */
@customElement("bp-student")
export class StudentView extends OwnLabView {
  static override styles = [baseStyles, classroomStyles, proseStyles];

  exercise!: Exercise;
  exerciseId = "";
  onClose = (): void => undefined;
  @state() private writing?: Writing;
  @state() private broken: Control[] = [];
  @state() private copied?: Copied;
  @state() private error?: Error;
  @state() private needsName = false;
  /** The name came after the training, and took the run back to its start. */
  @state() private needsTraining = false;
  @state() private kept = true;
  private readonly keeper = new RunKeeper(this, (experiment) => this.onRun(experiment));

  protected override firstUpdated(): void {
    this.begin().catch((error: Error) => (this.error = error));
  }

  private async begin(): Promise<void> {
    const { lab, exercise, exerciseId } = this;
    const writing = (await recall("writing", exerciseId)) ?? BLANK;
    const run = await recall("run", exerciseId);
    if (!this.isConnected) return;
    lab.rules = exercise;
    this.writing = writing;
    followOtherTabs(this, "writing", (typed) => (this.writing = typed), exerciseId);
    await lab
      .load(run ?? startOf(exercise, writing.student))
      .finally(() => (this.keeper.active = true));
    await this.reseed();
    this.keeper.follow();
  }

  private async onRun(experiment: Experiment): Promise<void> {
    const { exercise, lab } = this;
    const { info } = lab;
    this.copied = undefined;
    if (experiment.epoch) this.needsTraining = false;
    this.kept = await keep("run", experiment, this.exerciseId);
    if (lab.playing) return;
    // The seed follows the name by itself, a moment later.
    const attempt = { exercise, student: "", experiment: { ...experiment, ...this.seedOf("") } };
    const broken = await runJob("brokenLocks", attempt).catch(() => []);
    if (info === lab.info) this.broken = broken;
  }

  private seedOf(student: string): Experiment {
    return this.exercise.ownSeed ? { seed: studentSeed(student) } : {};
  }

  /** A new name means new starting weights; the settings stay. */
  private async reseed(): Promise<void> {
    const { lab } = this;
    const { seed } = this.seedOf(this.writing!.student);
    const { epoch } = await lab.read(ask("status"));
    if (seed === undefined || seed === lab.info?.settings.seed) return;
    await lab.edit({ seed });
    this.needsTraining ||= epoch > 0;
  }

  private async write(change: Partial<Writing>): Promise<void> {
    this.writing = { ...this.writing!, ...change };
    [this.copied, this.needsName] = [undefined, false];
    this.kept = await keep("writing", this.writing, this.exerciseId);
  }

  private restart(): void {
    this.needsTraining = false;
    void this.lab.load(startOf(this.exercise, this.writing!.student));
  }

  private clear(): void {
    if (!confirm(texts[this.language].confirmClear)) return;
    void this.write(BLANK);
    this.restart();
  }

  private get answers(): string[] {
    return this.exercise.questions.map((_, i) => this.writing!.answers[i] ?? "");
  }

  private async handIn(how: "file" | "text"): Promise<void> {
    const { lab, exercise, answers } = this;
    const student = this.writing!.student.trim();
    this.needsName = studentKey(student) === "";
    if (this.needsName) return this.renderRoot.querySelector("input")?.focus();
    try {
      await this.reseed();
      if (this.needsTraining) return;
      await lab.pause();
      const [experiment, status, metrics, weights] = await Promise.all([
        lab.read(ask("experiment")),
        lab.read(ask("status")),
        lab.read(ask("metrics")),
        lab.read(ask("weights")),
      ]);
      const result = outcomeOf({ status, metrics, sizes: lab.info!.problem.sizes }, weights);
      const made = handInDocument({ student, answers, result, experiment, exercise });
      const name = `${fileName(student, exercise.title)}.hand-in.json`;
      if (how === "file") downloadSaved(handInFormat, made, name);
      else this.copied = await copy(await packLink(handInFormat, made));
      this.error = undefined;
    } catch (error) {
      this.error = error as Error;
    }
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.writing) return nothing;
    const { exercise, language, answers } = this;
    const t = texts[language];
    const hint = exercise.ownSeed ? html`<br /><span class="note">${t.ownSeed}</span>` : nothing;
    return html`<div class="beside">
      <section class="card stack">
        <h2>${exercise.title || shared[language].untitled}</h2>
        ${exercise.task ? prose(exercise.task) : nothing}
        <div @change=${this.reseed}>
          ${textField({
            label: html`${t.name}${hint}`,
            value: this.writing.student,
            most: classroomLimits.student,
            onInput: (student) => this.write({ student }),
          })}
        </div>
        ${this.goals()}
        ${exercise.questions.map((question, i) =>
          textField({
            label: phrase(question),
            value: answers[i],
            most: classroomLimits.answer,
            rows: 3,
            onInput: (answer) => this.write({ answers: replaced(this.answers, i, answer) }),
          }),
        )}
        ${this.handInButtons()}
        <div class="row">
          <button class="quiet note" @click=${this.clear}>${t.clear}</button>
          <button class="quiet note" @click=${this.onClose}>${t.close}</button>
        </div>
      </section>
      <div class="lab"><bp-banner></bp-banner><bp-playground></bp-playground></div>
    </div>`;
  }

  private goals(): TemplateResult {
    const { exercise, language, broken } = this;
    const t = texts[language];
    return html`<div class="stack tight" ?hidden=${exercise.goals.length === 0}>
        <h3>${shared[language].goals}</h3>
        <bp-live-goals
          .goals=${exercise.goals}
          .whenMet=${broken.length ? "" : t.allMet}
        ></bp-live-goals>
      </div>
      ${
        broken.length > 0
          ? html`<div class="caution stack tight" role="alert">
              <p>${t.broken(broken.map((control) => controlName(control, language)))}</p>
              <button @click=${this.restart}>${t.restart}</button>
            </div>`
          : nothing
      }`;
  }

  private handInButtons(): TemplateResult {
    const { language, error, copied } = this;
    const t = texts[language];
    const fault = this.needsName ? t.needsName : error && explain(error, language);
    return html`<div class="stack tight">
      <div class="row">
        <button class="primary" @click=${() => this.handIn("file")}>
          ${icon(icons.download)}${t.download}
        </button>
        <button @click=${() => this.handIn("text")}>${t.copy}</button>
      </div>
      <p class="note">${t.handInHint}</p>
      ${fault ? html`<p class="bad" role="alert">${fault}</p>` : nothing}
      ${this.needsTraining ? html`<p class="caution" role="alert">${t.needsTraining}</p>` : nothing}
      ${this.kept ? nothing : html`<p class="caution">${shared[language].notKept}</p>`}
      ${copied ? copiedField(copied, language) : nothing}
    </div>`;
  }
}
