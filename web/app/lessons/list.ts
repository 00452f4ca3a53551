import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Lesson } from "../../lib/lessons/types";
import { icon, icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { openLesson, showLesson } from "./entry";
import { LessonView } from "./view";

@customElement("bp-lesson-list")
export class LessonList extends LessonView {
  static override styles = [
    baseStyles,
    css`
      .top {
        justify-content: space-between;
        gap: 0.8em 2em;
        padding: 0.8em 0.2em 1.2em;
      }
      h2 {
        font-size: 1.6em;
        letter-spacing: -0.01em;
      }
      .top button {
        min-height: 2.6em;
        border-radius: 2em;
      }
      .top .primary {
        padding-inline: 1.2em;
      }
      p[role] {
        margin-bottom: 0.75em;
      }
      ol {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(21em, 100%), 1fr));
        gap: 0.75em;
        margin: 0;
        padding: 0;
        list-style: none;
      }
      button.card {
        --mood: var(--bp-accent);
        display: grid;
        grid-template: auto 1fr auto / 4.6em minmax(0, 1fr);
        align-items: start;
        gap: 0.2em 0.9em;
        width: 100%;
        height: 100%;
        padding: 1.1em 1em;
        text-align: start;
        white-space: normal;
      }
      button.card:hover {
        border-color: var(--mood);
      }
      button.done {
        --mood: var(--bp-green);
      }
      .sketch {
        grid-row: span 3;
        padding: 0.5em;
        border-radius: 0.8em;
        background: color-mix(in srgb, var(--mood) 11%, var(--bp-surface));
        color: var(--mood);
      }
      .sketch .icon {
        display: block;
        width: 100%;
        height: auto;
        stroke-width: 1.3;
      }
      strong {
        font-size: 1.07em;
        font-weight: 650;
      }
      .foot {
        flex-wrap: nowrap;
        margin-top: 0.3em;
        white-space: nowrap;
      }
      .foot .icon {
        color: var(--mood);
        stroke-width: 3;
      }
      .bar {
        display: flex;
        flex: 1;
        gap: 2px;
      }
      .bar span {
        flex: 1;
        height: 0.35em;
        border-radius: 1em;
        background: var(--bp-border);
      }
      .bar .filled {
        background: var(--mood);
      }
    `,
  ];

  @state() private clearing = false;

  override render(): TemplateResult {
    const { lab, t } = this;
    const { lessons, progress, page } = lab;
    const open = lessons.filter((lesson) => progress.count(lesson) < lesson.tasks.length);
    const next = open.find((lesson) => progress.count(lesson) > 0) ?? open.at(0);
    const unknown = page.get(openLesson);
    return html`<div class="row top">
        <div>
          <h2>${t.heading}</h2>
          <p class="muted">${t.lead}</p>
        </div>
        <div class="row">
          <span class="muted">${t.lessonsDone(lessons.length - open.length, lessons.length)}</span>
          ${progress.isEmpty ? nothing : this.clearButtons()}
          ${
            next &&
            html`<button class="primary" @click=${() => showLesson(page, next.name)}>
              ${progress.isEmpty ? t.start : t.resume(next.number)}
            </button>`
          }
        </div>
      </div>
      ${unknown ? html`<p class="card" role="alert">${t.unknown(unknown)}</p>` : nothing}
      ${progress.trouble && html`<p class="note" role="status">${t.trouble[progress.trouble]}</p>`}
      <ol>
        ${lessons.map((lesson) => html`<li>${this.card(lesson)}</li>`)}
      </ol>`;
  }

  private clearButtons(): TemplateResult {
    const { t, clearing } = this;
    const clear = (): void => {
      this.clearing = false;
      this.lab.clearProgress();
    };
    return html`<button @click=${() => (this.clearing = !clearing)}>
        ${clearing ? t.cancel : t.clear}
      </button>
      ${clearing ? html`<button @click=${clear}>${t.confirmClear}</button>` : nothing}`;
  }

  private card(lesson: Lesson): TemplateResult {
    const { t, language } = this;
    const { progress, page } = this.lab;
    const { tasks } = lesson;
    const count = progress.count(lesson);
    const done = count === tasks.length;
    const filled = tasks.map((task) => (progress.has(lesson, task) ? "filled" : ""));
    return html`<button
      class="card ${done ? "done" : ""}"
      data-lesson=${lesson.name}
      @click=${() => showLesson(page, lesson.name)}
    >
      <span class="sketch">${icon(lesson.sketch)}</span>
      <strong>${lesson.number}. ${lesson.title[language]}</strong>
      <span class="muted">${lesson.summary[language]}</span>
      <span class="row foot note">
        <span class="bar">${filled.map((look) => html`<span class=${look}></span>`)}</span>
        ${done ? icon(icons.check) : nothing}
        ${count > 0 ? t.tasksDone(count, tasks.length) : t.minutes(lesson.minutes)}
      </span>
    </button>`;
  }
}
