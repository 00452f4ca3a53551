import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Exercise } from "../../lib/classroom/documents";
import { runJob } from "../pool/run-job";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { readExercise } from "./exercise-source";
import { filePicker } from "./pieces";
import { classroomStyles } from "./styles";
import { explain, texts } from "./texts";

/** Takes an exercise as a file or a pasted link. */
@customElement("bp-exercise-opener")
export class ExerciseOpener extends LabView {
  static override styles = [
    baseStyles,
    classroomStyles,
    css`
      input[type="text"] {
        flex: 1 1 9em;
        width: 0;
      }
    `,
  ];

  onOpen: (exercise: Exercise) => unknown = () => undefined;
  @state() private error?: Error;

  async open(source: File | string): Promise<void> {
    try {
      const exercise = await readExercise(source);
      // A faulty experiment is refused here, or every hand-in would be blamed for it.
      await runJob("brokenLocks", { exercise, student: "", experiment: exercise.experiment });
      this.error = undefined;
      this.onOpen(exercise);
    } catch (error) {
      this.error = error as Error;
    }
  }

  private onLink(event: Event): void {
    const input = event.target as HTMLInputElement;
    if (input.value.trim())
      void this.open(input.value).then(() => this.error || (input.value = ""));
    else this.error = undefined;
  }

  override render(): TemplateResult {
    const { error, language } = this;
    const t = texts[language];
    return html`<div class="stack tight">
      <div class="row">
        ${filePicker(t.openFile, ([file]) => this.open(file))}
        <input
          type="text"
          aria-label=${t.pasteLink}
          placeholder=${t.pasteLink}
          @input=${this.onLink}
        />
      </div>
      ${error ? html`<p class="bad" role="alert">${explain(error, language)}</p>` : nothing}
    </div>`;
  }
}
