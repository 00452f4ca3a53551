import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { describeGoal, describeValue } from "../../lib/classroom/goal-texts";
import { filledIn, type RunCheck } from "../../lib/lessons/checks";
import type { Lesson, Task } from "../../lib/lessons/types";
import { icon, icons } from "../ui/icons";
import { phrase, prose, proseStyles } from "../ui/prose";
import { baseStyles } from "../ui/styles";
import { showLesson } from "./entry";
import "./numbers";
import { LessonView } from "./view";

const RING = "M12 5a7 7 0 1 0 .01 0z";

/** The task at hand: its question, the means to answer it, a hint, and then the reason. */
@customElement("bp-lesson-task")
export class TaskView extends LessonView {
  static override styles = [
    baseStyles,
    proseStyles,
    css`
      :host,
      .choices,
      ul.goals {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.55em;
      }
      h3 {
        color: var(--bp-accent);
      }
      h3:focus-visible {
        outline: none;
      }
      .choices,
      ul.goals {
        gap: 0.3em;
        margin: 0;
        padding: 0;
      }
      .choices button,
      .goals li {
        display: flex;
        align-items: center;
        justify-content: start;
        gap: 0.5em;
        text-align: start;
        white-space: normal;
      }
      .choices button {
        padding: 0.3em 0.6em;
      }
      .goals b {
        margin-inline-start: auto;
        text-align: end;
      }
      .icon {
        color: var(--mood, var(--bp-muted));
      }
      .good {
        --mood: var(--bp-green);
      }
      .bad {
        --mood: var(--bp-red);
      }
      :is(.good, .bad) > .icon {
        stroke-width: 3;
      }
      button:is(.good, .bad) {
        border-color: var(--mood);
      }
      .why {
        padding: 0.6em 0.8em;
        border-radius: 0.6em;
        background: color-mix(in srgb, var(--bp-green) 11%, var(--bp-surface));
      }
      footer .primary {
        margin-inline-start: auto;
        white-space: normal;
      }
    `,
  ];

  protected override live = true;
  @state() private refused: number[] = [];
  @state() private hinted = false;
  private shown?: Task;
  private wasDone = false;

  protected override willUpdate(): void {
    if (this.shown === this.lab.task) return;
    this.refused = [];
    this.hinted = false;
  }

  protected override updated(): void {
    const { task, isDone, page } = this.lab;
    const moved = this.shown && (this.shown !== task || isDone !== this.wasDone);
    // On a narrow screen the lab stands below, and scrolling would take it out of sight.
    const beside = this.offsetWidth < innerWidth / 2;
    if (moved && beside && page.ownsPage) this.scrollIntoView({ block: "nearest" });
    this.shown = task;
    this.wasDone = isDone;
  }

  override render(): TemplateResult | typeof nothing {
    const { lab, t } = this;
    const { lesson, task, isDone, check } = lab;
    if (!lesson || !task) return nothing;
    const { prompt, choices, hint, why } = task.text[this.language];
    const verdict = task.goals ? t.done : t.right;
    const feedback = isDone
      ? html`<div class="why">${prose(`**${verdict}** ${why}`)}</div>`
      : html`${this.refused.length > 0 ? html`<p>${t.wrong}</p>` : nothing}
        ${this.hinted ? html`<div class="muted">${prose(hint)}</div>` : nothing}`;
    return html`<h3 tabindex="-1">${t.steps[task.step]}</h3>
      ${prose(filledIn(prompt, lab.walkthrough))}
      ${choices.length > 0 ? this.choices(task, choices) : nothing} ${check && this.goals(check)}
      ${task.numbers && keyed(task, html`<bp-lesson-numbers></bp-lesson-numbers>`)}
      <div role="status">${feedback}</div>
      <footer class="row">
        <button
          ?hidden=${isDone}
          aria-expanded=${this.hinted}
          @click=${() => (this.hinted = !this.hinted)}
        >
          ${t.hint}
        </button>
        <button class="quiet" ?hidden=${!task.goals} @click=${() => lab.startOver()}>
          ${t.startOver}
        </button>
        ${isDone ? this.onward(lesson, task) : nothing}
      </footer>`;
  }

  private choices({ answer }: Task, choices: string[]): TemplateResult {
    const { lab } = this;
    const choose = (index: number): void => {
      if (index === answer) return lab.complete();
      this.refused = [...this.refused, index];
      this.hinted = true;
    };
    return html`<div class="choices">
      ${choices.map((text, index) => {
        const right = lab.isDone && index === answer;
        const wrong = this.refused.includes(index);
        return html`<button
          class=${right ? "good" : wrong ? "bad" : ""}
          aria-pressed=${right || nothing}
          @click=${() => choose(index)}
        >
          ${icon(right ? icons.check : wrong ? icons.close : RING)}<span>${phrase(text)}</span>
        </button>`;
      })}
    </div>`;
  }

  private goals({ conditions, goals }: RunCheck): TemplateResult {
    const { t, language } = this;
    const line = (met: boolean, text: string, value = ""): TemplateResult =>
      html`<li class=${met ? "good" : ""}>
        ${icon(met ? icons.check : RING)}${text}
        <span class="unseen">${met ? t.met : t.unmet}</span><b>${value}</b>
      </li>`;
    return html`<ul class="goals">
      ${conditions.map(({ met, kind }) => line(met, t.conditions[kind]))}
      ${goals.map((result) => {
        const value = result.goal.measure === "stop" ? "" : describeValue(result, language);
        return line(result.met, describeGoal(result.goal, language), value);
      })}
    </ul>`;
  }

  private onward(lesson: Lesson, task: Task): TemplateResult {
    const { lab, t } = this;
    const nextTask = lesson.tasks.at(lesson.tasks.indexOf(task) + 1);
    const nextLesson = lab.lessons.at(lab.lessons.indexOf(lesson) + 1);
    const go = (): void => {
      if (!nextTask) return showLesson(lab.page, nextLesson?.name ?? "");
      // This button is about to go, and would take the focus with it.
      this.renderRoot.querySelector("h3")?.focus();
      lab.goTo(nextTask);
    };
    const afterLesson = nextLesson ? t.nextLesson(nextLesson.title[this.language]) : t.all;
    return html`<button class="primary" @click=${go}>${nextTask ? t.next : afterLesson}</button>`;
  }
}
