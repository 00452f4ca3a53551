/** The lessons in `course/`. They are large: keep this module out of the worker and the main script. */
import { patched } from "../experiment/patch";
import type { Language } from "../language";
import { type LessonText, readLessonText } from "./text";
import type { Lesson, LessonPlan, Task } from "./types";

const plans = import.meta.glob<LessonPlan>("./course/*/lesson.json", {
  eager: true,
  import: "default",
});
const markdown = import.meta.glob<string>("./course/*/*.md", {
  eager: true,
  query: "?raw",
  import: "default",
});

function readLesson(folder: string, plan: LessonPlan): Lesson {
  const [en, zh] = ["en", "zh"].map((file) =>
    readLessonText(markdown[`./course/${folder}/${file}.md`]),
  );
  const both = <T>(pick: (text: LessonText) => T): Record<Language, T> => ({
    en: pick(en),
    zh: pick(zh),
  });

  let { experiment } = plan;
  const tasks = plan.tasks.map((task): Task => {
    if (task.setup) experiment = patched(plan.experiment, task.setup);
    const text = both((lesson) => lesson.tasks[task.name]);
    return { controls: [], panels: plan.panels, ...task, experiment, text };
  });
  return {
    name: folder.replace(/^\d+-/, ""),
    number: parseInt(folder, 10),
    minutes: plan.minutes,
    sketch: plan.sketch,
    personal: plan.personal ?? false,
    title: both((text) => text.title),
    summary: both((text) => text.summary),
    introduction: both((text) => text.introduction),
    experiment: tasks[0].experiment,
    tasks,
  };
}

/** A fresh copy of every lesson, in order. */
export function readCourse(): Lesson[] {
  return Object.entries(structuredClone(plans))
    .map(([path, plan]) => readLesson(path.split("/")[2], plan))
    .sort((a, b) => a.number - b.number);
}
