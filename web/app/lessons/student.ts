import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { baseStyles } from "../ui/styles";
import { LessonView } from "./view";

/** Asks for the name that a personal lesson draws its weights from. */
@customElement("bp-lesson-student")
export class StudentView extends LessonView {
  static override styles = [
    baseStyles,
    css`
      form.row {
        align-items: end;
      }
      label {
        flex: 1 1 10em;
      }
      p {
        width: 100%;
      }
    `,
  ];

  override render(): TemplateResult {
    const { lab, t } = this;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const field = this.renderRoot.querySelector("input")!;
      const name = field.value.trim();
      if (name) lab.rename(name);
      else field.focus();
    };
    return html`<form class="row" @submit=${submit}>
      <label>
        <span class="note">${t.name}</span>
        <input
          type="text"
          aria-required="true"
          maxlength="80"
          autocomplete="off"
          .value=${lab.progress.student}
        />
      </label>
      <button class=${lab.needsName ? "primary" : ""}>${t.draw}</button>
      <p class="note" ?hidden=${!lab.needsName}>${t.nameNote}</p>
    </form>`;
  }
}
