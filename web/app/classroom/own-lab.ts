import { accessTo, type Access, type Rules } from "../../lib/classroom/controls";
import "../shell/banner";
import { Lab } from "../state/lab";
import { LabView } from "../ui/view";
import { classroomLab } from "./entry";

/** A lab whose controls keep to an exercise's rules. */
export class ExerciseLab extends Lab {
  rules?: Rules;

  override isHidden(id: string): boolean {
    // A group stays, since some of its controls may be open.
    return id.includes(".") && this.access(id) === "hidden";
  }

  override isLocked(id: string): boolean {
    return this.access(id) !== "open";
  }

  private access(id: string): Access {
    // A preset would replace every setting at once.
    if (id === "panel.presets") return "hidden";
    return this.rules ? accessTo(id, this.rules) : "open";
  }
}

/** A view with a lab of its own, so that the playground keeps its work. */
export class OwnLabView extends LabView {
  override lab = new ExerciseLab();
  private detach?: () => void;

  override connectedCallback(): void {
    const page = ((this.getRootNode() as ShadowRoot).host as LabView).lab;
    const follow = (): void => {
      const { language, theme } = page.presentation;
      this.lab.present({ language, theme });
    };
    const unsubscribe = page.subscribe((event) => event === "change" && follow());
    this.detach = () => {
      unsubscribe();
      page.set(classroomLab, undefined);
    };
    page.set(classroomLab, this.lab);
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.detach?.();
    void this.lab.release();
  }
}
