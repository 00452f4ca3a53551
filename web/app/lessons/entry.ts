/** What the main script needs of the lessons. The rest is fetched on first use. */
import { html } from "lit";
import { classroomLab } from "../classroom/entry";
import { pushDetour } from "../keep/detour";
import type { PageService } from "../shell/page-services";
import type { Lab } from "../state/lab";
import type { Slice } from "../state/store";
import type { NamedEntry } from "../ui/registry";

/** The name or number of the open lesson; empty for the list. */
export const openLesson: Slice<string> = { initial: "" };

export const lessonsSection: NamedEntry = {
  id: "lessons",
  label: { en: "Lessons", zh: "课程" },
  load: () => import("./section"),
  render: () => html`<bp-lessons></bp-lessons>`,
};

export function showLesson(lab: Lab, name: string): void {
  lab.set(openLesson, name);
  lab.present({ section: "lessons" });
}

/** The lab on screen: a lesson has its own, so that the playground keeps its work. */
export async function frontLab(lab: Lab): Promise<Lab> {
  if (lab.presentation.section !== "lessons") return lab.get(classroomLab) ?? lab;
  const lessonLab = (await import("./lesson-lab")).lessonLabOf(lab);
  await lessonLab.prepared;
  return lessonLab.lesson ? lessonLab : lab;
}

/** Keeps the address and the open lesson in step: `#lesson=xor`, or `#lesson=` for the list. */
export const followLessonLinks: PageService = (lab, signal) => {
  const linked = (): string | null => new URLSearchParams(location.hash.slice(1)).get("lesson");
  const shown = (): string | null =>
    lab.presentation.section === "lessons" ? lab.get(openLesson) : null;

  const read = (): void => {
    const name = linked();
    if (name !== null) showLesson(lab, name);
  };
  let written = shown();
  const write = (): void => {
    const name = shown();
    if (name === written) return;
    written = name;
    if (name !== null && name !== linked()) pushDetour(`#${new URLSearchParams({ lesson: name })}`);
  };
  signal.addEventListener("abort", lab.subscribe(write));
  addEventListener("hashchange", read, { signal });
  read();
};
