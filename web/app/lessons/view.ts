import { LabView } from "../ui/view";
import type { LessonLab } from "./lesson-lab";
import { texts } from "./texts";

/** A view inside the Lessons section. */
export class LessonView extends LabView {
  declare lab: LessonLab;

  protected get t(): typeof texts.en {
    return texts[this.language];
  }
}
