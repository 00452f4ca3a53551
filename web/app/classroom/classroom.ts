import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Exercise } from "../../lib/classroom/documents";
import { textHash } from "../../lib/classroom/student-seed";
import { linkOptions } from "../../lib/link";
import { toJson } from "../../lib/saved";
import { texts as keepTexts } from "../keep/texts";
import { isHeavy } from "../keep/workload";
import { pushDetour } from "../keep/detour";
import { baseStyles, tabStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { atClassroom } from "./entry";
import { readExercise } from "./exercise-source";
import "./exercise-opener";
import "./marking/marking";
import "./setting/set-exercise";
import { keep, recall } from "./storage";
import "./student/student";
import { classroomStyles } from "./styles";
import { explain, texts } from "./texts";

const TABS = ["set", "do", "mark"] as const;
type Tab = (typeof TABS)[number];

/** The section's tabs, and its address: `#exercise=…`, or `#classroom=TAB&id=EXERCISE`. */
@customElement("bp-classroom")
export class Classroom extends LabView {
  static override styles = [
    baseStyles,
    tabStyles,
    classroomStyles,
    css`
      :host {
        container-type: inline-size;
        --bp-stage-height: clamp(30em, min(100vh - 18.4em, 66vw), 60em);
      }
      .tabs {
        margin: -0.5em 0 0.75em;
        border-bottom: 1px solid var(--bp-border);
      }
      .card {
        max-width: 40em;
      }
    `,
  ];

  @state() private tab?: Tab;
  @state() private opened?: { id: string; exercise: Exercise };
  @state() private error?: Error;
  /** From a link, and so slow to open that the student is asked first. */
  @state() private heavy?: Exercise;
  /** The section was opened by its address, and not from the header. */
  private byAddress = false;
  private readonly onAddress = (): void => void (atClassroom() && this.followAddress());

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.onAddress);
    this.byAddress = atClassroom();
    void this.followAddress();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.onAddress);
  }

  private async followAddress(): Promise<void> {
    const options = linkOptions(location.hash);
    this.error = this.heavy = undefined;
    if (options.exercise !== undefined) {
      try {
        const exercise = await readExercise(location.hash);
        if (!isHeavy(exercise.experiment)) await this.open(exercise);
        else [this.tab, this.heavy] = ["do", exercise];
      } catch (error) {
        [this.tab, this.opened, this.error] = ["do", undefined, error as Error];
      }
      return;
    }
    const latest = await recall("latest");
    const id = options.id ?? latest?.id ?? "";
    const exercise = await recall("exercise", id);
    this.opened = exercise && { id, exercise };
    this.tab = TABS.find((tab) => tab === options.classroom) ?? latest?.tab ?? "set";
    if (this.isConnected && !atClassroom()) this.go(this.tab);
  }

  /** The same exercise has the same id, so its link finds the student's work again. */
  private async open(exercise: Exercise): Promise<void> {
    const id = textHash(toJson(exercise)).toString(36);
    await keep("exercise", exercise, id);
    await keep("latest", { id, tab: "do" });
    [this.tab, this.opened, this.error] = ["do", { id, exercise }, undefined];
  }

  private go(tab: Tab): void {
    const id = this.opened?.id ?? "";
    [this.tab, this.heavy] = [tab, undefined];
    void keep("latest", { id, tab });
    pushDetour(`#classroom=${tab}${tab === "do" ? `&id=${id}` : ""}`);
  }

  private readonly tryExercise = async (exercise: Exercise): Promise<void> => {
    await this.open(exercise);
    this.go("do");
  };

  private readonly closeExercise = (): void => {
    this.opened = undefined;
    this.go("do");
  };

  override render(): TemplateResult {
    const t = texts[this.language];
    return html`<div class="tabs">
        ${TABS.map(
          (tab) =>
            html`<button aria-current=${tab === this.tab || nothing} @click=${() => this.go(tab)}>
              ${t.tabs[tab]}
            </button>`,
        )}
      </div>
      ${this.content()}`;
  }

  private content(): unknown {
    const { tab, opened, heavy, error, language } = this;
    if (!tab) return nothing;
    if (tab === "mark") return html`<bp-marking></bp-marking>`;
    if (tab === "set") {
      return html`<bp-set-exercise
        .resumes=${this.byAddress}
        .onTry=${this.tryExercise}
      ></bp-set-exercise>`;
    }
    if (heavy) {
      const t = keepTexts[language];
      return html`<div class="card stack">
        <p role="alert">${t.heavy}</p>
        <button class="primary" @click=${() => this.tryExercise(heavy)}>${t.openAnyway}</button>
      </div>`;
    }
    if (opened) {
      const { id, exercise } = opened;
      const view = html`<bp-student
        .exercise=${exercise}
        .exerciseId=${id}
        .onClose=${this.closeExercise}
      ></bp-student>`;
      return keyed(id, view);
    }
    return html`<div class="card stack">
      <p>${texts[language].noExercise}</p>
      ${error ? html`<p class="bad" role="alert">${explain(error, language)}</p>` : nothing}
      <bp-exercise-opener .onOpen=${this.tryExercise}></bp-exercise-opener>
    </div>`;
  }
}
