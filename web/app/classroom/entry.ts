/** All of the classroom that is in the first load. */
import { html } from "lit";
import type { PageService } from "../shell/page-services";
import type { Lab } from "../state/lab";
import type { Slice } from "../state/store";
import type { NamedEntry } from "../ui/registry";

/** Set while an exercise or a student's run is on screen, in a lab of its own. */
export const classroomLab: Slice<Lab | undefined> = { initial: undefined };

export const classroomSection: NamedEntry = {
  id: "classroom",
  label: { en: "Classroom", zh: "课堂" },
  load: () => import("./classroom"),
  render: () => html`<bp-classroom></bp-classroom>`,
};

/** An exercise's link, or the address of one of the section's tabs. */
export const atClassroom = (): boolean => /[#&](exercise|classroom)(=|%3D)/i.test(location.hash);

export const openClassroom: PageService = (lab, signal) => {
  const follow = (): unknown => atClassroom() && lab.present({ section: "classroom" });
  addEventListener("hashchange", follow, { signal });
  follow();
};
