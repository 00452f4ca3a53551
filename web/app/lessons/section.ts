import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import "./lesson";
import { lessonLabOf } from "./lesson-lab";
import "./list";

/** The list of lessons, or the one that is open. */
@customElement("bp-lessons")
export class LessonsSection extends LabView {
  static override styles = baseStyles;

  override render(): TemplateResult {
    const lab = lessonLabOf(this.lab);
    return lab.lesson
      ? html`${keyed(lab.lesson, html`<bp-lesson .lab=${lab}></bp-lesson>`)}`
      : html`<bp-lesson-list .lab=${lab}></bp-lesson-list>`;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    void lessonLabOf(this.lab).release();
  }
}
