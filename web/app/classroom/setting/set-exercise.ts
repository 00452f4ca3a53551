import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { classroomLimits, exerciseFormat, parseExercise } from "../../../lib/classroom/documents";
import type { Exercise } from "../../../lib/classroom/documents";
import { restarted } from "../../../lib/experiment/restart";
import { packLink } from "../../../lib/link";
import { stamped } from "../../../lib/saved";
import { downloadSaved } from "../../keep/files";
import { isLocal } from "../../shell/site";
import type { Slice } from "../../state/store";
import "../../ui/fields";
import { baseStyles } from "../../ui/styles";
import { LabView } from "../../ui/view";
import { ask } from "../../worker/protocol";
import "../exercise-opener";
import { fileName } from "../exercise-source";
import "../live-goals";
import { type Copied, copiedField, copy, textField } from "../pieces";
import { RunKeeper } from "../run-keeper";
import { type Draft, followOtherTabs, keep, recall } from "../storage";
import { classroomStyles } from "../styles";
import { explain, texts as shared } from "../texts";
import "./access-editor";
import "./goal-editor";
import { texts } from "./texts";

const BLANK: Draft = { title: "", task: "", questions: [], goals: [], controls: {}, ownSeed: true };
const visited: Slice<boolean> = { initial: false };

/** The teacher's form, beside the experiment that becomes the exercise. */
@customElement("bp-set-exercise")
export class SetExercise extends LabView {
  static override styles = [baseStyles, classroomStyles];

  /** The page was opened at this section, so the lab holds nothing of the teacher's yet. */
  resumes = false;
  onTry: (exercise: Exercise) => unknown = () => undefined;
  @state() private draft?: Draft;
  @state() private copied?: Copied;
  @state() private error?: Error;
  @state() private kept = true;
  private readonly keeper = new RunKeeper(this, (experiment) => {
    this.copied = undefined;
    void keep("draftRun", experiment);
  });

  protected override async firstUpdated(): Promise<void> {
    const { lab } = this;
    const run = this.resumes && !lab.get(visited) ? await recall("draftRun") : undefined;
    lab.set(visited, true);
    // The lab shows why a run does not load.
    if (run) await lab.load(restarted(run)).catch(() => undefined);
    this.draft = (await recall("draft")) ?? BLANK;
    followOtherTabs(this, "draft", (typed) => (this.draft = typed));
    this.keeper.active = true;
    this.keeper.follow();
  }

  private async edit(change: Partial<Draft>): Promise<void> {
    this.draft = { ...this.draft!, ...change };
    [this.copied, this.error] = [undefined, undefined];
    this.kept = await keep("draft", this.draft);
  }

  private readonly reopen = ({ experiment, ...draft }: Exercise): void => {
    void this.lab.load(experiment);
    void this.edit(draft);
  };

  private async publish(how: "link" | "file" | "try"): Promise<void> {
    const questions = this.draft!.questions.map((line) => line.trim()).filter(Boolean);
    const made = { ...this.draft, questions, experiment: restarted(this.lab.experiment) };
    try {
      const exercise = parseExercise(stamped(exerciseFormat, made));
      if (how === "try") return void this.onTry(exercise);
      void keep("published", exercise);
      if (how === "link") {
        const page = location.href.split("#")[0];
        this.copied = await copy(page + (await packLink(exerciseFormat, exercise)));
      } else {
        const name = `${fileName(exercise.title) || "backprop-lab"}.exercise.json`;
        downloadSaved(exerciseFormat, exercise, name);
      }
    } catch (error) {
      this.error = error as Error;
    }
  }

  override render(): TemplateResult | typeof nothing {
    const { draft, language } = this;
    if (!draft) return nothing;
    const t = texts[language];
    const { title: titleLength, task: taskLength } = classroomLimits;
    return html`<div class="beside">
      <section class="card stack">
        <p class="note">${t.intro}</p>
        ${textField({
          ...{ label: t.title, value: draft.title, most: titleLength },
          onInput: (title) => this.edit({ title }),
        })}
        ${textField({
          ...{ label: t.task, value: draft.task, most: taskLength, rows: 3 },
          onInput: (task) => this.edit({ task }),
        })}
        ${textField({
          ...{ label: t.questions, value: draft.questions.join("\n"), rows: 2 },
          onInput: (lines) => this.edit({ questions: lines.split("\n") }),
        })}
        ${this.goals(draft)}
        <details>
          <summary>${t.controls}</summary>
          <bp-access-editor
            .rules=${{ ...draft, experiment: this.lab.experiment }}
            .onEdit=${(controls: Draft["controls"]) => this.edit({ controls })}
          ></bp-access-editor>
          <p class="note">${t.controlsHint}</p>
        </details>
        <bp-check
          label=${t.ownSeed}
          .value=${draft.ownSeed}
          .onCommit=${(ownSeed: boolean) => this.edit({ ownSeed })}
        ></bp-check>
        ${this.weightsCaution(draft)} ${this.publishing()}
        <details>
          <summary>${t.edit}</summary>
          <bp-exercise-opener .onOpen=${this.reopen}></bp-exercise-opener>
        </details>
      </section>
      <bp-playground class="lab"></bp-playground>
    </div>`;
  }

  private goals({ goals }: Draft): TemplateResult {
    const t = texts[this.language];
    return html`<div class="stack tight">
      <h2>${shared[this.language].goals}</h2>
      <bp-goal-editor
        .goals=${goals}
        .onEdit=${(edited: Draft["goals"]) => this.edit({ goals: edited })}
      ></bp-goal-editor>
      ${
        goals.length > 0
          ? html`<p class="note">${t.now}</p>
              <bp-live-goals .goals=${goals} .whenMet=${t.alreadyMet}></bp-live-goals>`
          : nothing
      }
    </div>`;
  }

  private weightsCaution({ ownSeed }: Draft): unknown {
    const { lab } = this;
    const t = texts[this.language];
    if (lab.experiment.changes?.some((change) => "weight" in change || "cut" in change)) {
      const keepWeights = async (): Promise<void> =>
        lab.edit({ network: { weights: await lab.read(ask("weights")) } });
      return html`<div class="caution stack tight">
        <p>${t.editedWeights}</p>
        <button @click=${keepWeights}>${t.keepWeights}</button>
      </div>`;
    }
    const seedIsIdle = ownSeed && lab.info?.settings.network.weights;
    return seedIsIdle ? html`<p class="caution">${t.givenWeights}</p>` : nothing;
  }

  private publishing(): TemplateResult {
    const { language, copied, error } = this;
    const t = texts[language];
    const local = copied && isLocal(location.href);
    return html`<div class="stack tight">
      <div class="row">
        <button class="primary" @click=${() => this.publish("link")}>${t.copyLink}</button>
        <button @click=${() => this.publish("file")}>${t.download}</button>
        <button @click=${() => this.publish("try")}>${t.tryIt}</button>
      </div>
      <p class="note">${t.keepFile}</p>
      ${copied ? copiedField(copied, language) : nothing}
      ${local ? html`<p class="caution">${t.local}</p>` : nothing}
      ${error ? html`<p class="bad" role="alert">${explain(error, language)}</p>` : nothing}
      ${this.kept ? nothing : html`<p class="caution">${shared[language].notKept}</p>`}
    </div>`;
  }
}
