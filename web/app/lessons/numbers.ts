import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { checkNumber, valueAt } from "../../lib/lessons/checks";
import type { Walkthrough } from "../../lib/run/types";
import { formula, formulaStyles } from "../ui/formula";
import { icon, icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { readTypedNumber } from "../ui/typed-number";
import { LessonView } from "./view";

type Mark = "right" | "wrong" | "unreadable";

/** The numbers that a student works out by hand. */
@customElement("bp-lesson-numbers")
export class NumbersView extends LessonView {
  static override styles = [
    baseStyles,
    formulaStyles,
    css`
      form {
        display: grid;
        gap: 0.5em;
      }
      .fields {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(8.6em, 1fr));
        gap: 0.35em 0.2em;
      }
      .fields label {
        display: grid;
        grid-template-columns: 2.1em 1fr 1.25em;
        align-items: center;
        gap: 0.2em;
      }
      .fields math {
        justify-self: end;
      }
      .icon {
        color: var(--bp-green);
        stroke-width: 3;
      }
      [aria-invalid="true"] {
        border-color: var(--bp-red);
      }
      [aria-invalid="true"] + .icon {
        color: var(--bp-red);
      }
      .earlier {
        gap: 0.1em 1em;
      }
    `,
  ];

  protected override live = true;
  @state() private marks: Record<string, Mark | undefined> = {};

  override render(): TemplateResult | typeof nothing {
    const { lab, t } = this;
    const { walkthrough, task, isDone } = lab;
    if (lab.needsName) return html`<p class="muted">${t.nameFirst}</p>`;
    if (!walkthrough) return nothing;
    const fields = Object.entries(task?.numbers ?? {});
    return html`<form @submit=${(event: SubmitEvent) => this.check(event, walkthrough)}>
      ${this.earlier(walkthrough)}
      <div class="fields">
        ${fields.map(([label, path]) => this.field(label, path, valueAt(walkthrough, path)))}
      </div>
      <div class="row" ?hidden=${isDone}>
        <button class="primary">${t.check}</button>
        <span role="status">${this.complaint()}</span>
      </div>
    </form>`;
  }

  private field(label: string, path: string, answer: number): TemplateResult {
    const { isDone } = this.lab;
    const mark = isDone ? "right" : this.marks[path];
    return html`<label>
      ${formula(label)}
      <input
        type="text"
        name=${path}
        autocomplete="off"
        aria-label=${label.replace(/[\\{}]/g, "").replace("_", " ")}
        aria-invalid=${mark !== undefined && mark !== "right"}
        value=${isDone ? answer.toFixed(4) : nothing}
        ?readonly=${isDone}
        @input=${() => (this.marks = { ...this.marks, [path]: undefined })}
      />${mark && icon(mark === "right" ? icons.check : icons.close)}
    </label>`;
  }

  /** Each step of a calculation needs the results of those before it. */
  private earlier(walkthrough: Walkthrough): TemplateResult | typeof nothing {
    const { lesson, task, progress } = this.lab;
    if (!lesson || !task) return nothing;
    const results = lesson.tasks
      .slice(0, lesson.tasks.indexOf(task))
      .filter((each) => progress.has(lesson, each))
      .flatMap(({ numbers = {} }) => Object.entries(numbers))
      .map(([label, path]) => formula(`${label} = ${valueAt(walkthrough, path).toFixed(4)}`));
    if (results.length === 0) return nothing;
    return html`<p class="row note earlier">${this.t.soFar} ${results}</p>`;
  }

  private complaint(): string {
    const marks = Object.values(this.marks);
    const wrong = marks.filter((mark) => mark === "wrong").length;
    if (marks.includes("unreadable")) return this.t.notANumber;
    return wrong > 0 ? this.t.wrongNumbers(wrong) : "";
  }

  private check(event: SubmitEvent, walkthrough: Walkthrough): void {
    event.preventDefault();
    const inputs = [...this.renderRoot.querySelectorAll("input")];
    const markOf = ({ name, value }: HTMLInputElement): Mark | undefined => {
      if (!value.trim()) return undefined;
      const read = readTypedNumber(value);
      if ("fault" in read) return "unreadable";
      return checkNumber(read.value, walkthrough, name) ? "right" : "wrong";
    };
    this.marks = Object.fromEntries(inputs.map((input) => [input.name, markOf(input)]));
    const open = inputs.find(({ name }) => this.marks[name] !== "right");
    if (open) open.focus();
    else this.lab.complete();
  }
}
