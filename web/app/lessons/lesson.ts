import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { filledIn } from "../../lib/lessons/checks";
import type { Lesson, Task } from "../../lib/lessons/types";
import { icon, icons } from "../ui/icons";
import { prose, proseStyles } from "../ui/prose";
import { baseStyles } from "../ui/styles";
import "./bench";
import { showLesson } from "./entry";
import "./student";
import "./task";
import { LessonView } from "./view";

const BACK = "M14.5 6l-6 6 6 6";

/** The text and the task at hand, beside the live lab. */
@customElement("bp-lesson")
export class LessonPage extends LessonView {
  static override styles = [
    baseStyles,
    proseStyles,
    css`
      :host {
        container-type: inline-size;
      }
      .both,
      article {
        display: flex;
        flex-direction: column;
        gap: 0.75em;
      }
      header.row {
        flex-wrap: nowrap;
      }
      h2 {
        font-size: 1.3em;
        line-height: 1.2;
      }
      h2:focus-visible {
        outline: none;
      }
      .idea {
        padding-inline: 0.2em;
      }
      .idea table {
        font-size: 0.93em;
      }
      nav.row {
        gap: 0.35em;
      }
      nav button {
        border-radius: 2em;
      }
      nav .done {
        border-color: var(--bp-green);
        color: var(--bp-green);
      }
      nav .icon {
        stroke-width: 3;
      }
      nav button[aria-current],
      nav button[aria-current]:hover:enabled {
        border-color: transparent;
        background: var(--bp-accent);
        color: var(--bp-on-accent);
        font-weight: 650;
      }
      .work {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.7em;
      }
      @container (width >= 60em) {
        .both {
          display: grid;
          grid-template-columns: clamp(24em, 34%, 36em) minmax(0, 1fr);
          align-items: start;
          gap: 1.2em;
        }
        bp-lesson-bench {
          position: sticky;
          top: 0.75em;
        }
      }
    `,
  ];

  protected override live = true;

  protected override firstUpdated(): void {
    if (!this.lab.page.ownsPage) return;
    scrollTo(0, 0);
    this.renderRoot.querySelector("h2")?.focus({ preventScroll: true });
  }

  override render(): TemplateResult | typeof nothing {
    const { lab, t, language } = this;
    const { lesson, task } = lab;
    if (!lesson || !task) return nothing;
    return html`<div class="both">
      <article>
        <header class="row">
          <button
            class="square quiet"
            title=${t.all}
            aria-label=${t.all}
            @click=${() => showLesson(lab.page, "")}
          >
            ${icon(BACK)}
          </button>
          <h2 tabindex="-1">${lesson.number}. ${lesson.title[language]}</h2>
        </header>
        ${lesson.personal ? html`<bp-lesson-student></bp-lesson-student>` : nothing}
        <div class="idea">${prose(filledIn(lesson.introduction[language], lab.walkthrough))}</div>
        <section class="card work" aria-label=${t.tasks}>
          <nav class="row" aria-label=${t.tasks}>
            ${lesson.tasks.map((each, index) => this.marker(lesson, each, index + 1))}
          </nav>
          <bp-lesson-task></bp-lesson-task>
        </section>
      </article>
      <bp-lesson-bench></bp-lesson-bench>
    </div>`;
  }

  private marker(lesson: Lesson, task: Task, number: number): TemplateResult {
    const { lab } = this;
    const done = lab.progress.has(lesson, task);
    return html`<button
      class="square ${done ? "done" : ""}"
      aria-label=${this.t.task(number, done)}
      aria-current=${task === lab.task ? "step" : nothing}
      @click=${() => task !== lab.task && lab.goTo(task)}
    >
      ${done ? icon(icons.check) : number}
    </button>`;
  }
}
