import temml from "temml";
import { expect, test } from "vitest";
import { filledIn } from "../../../web/lib/lessons/checks";
import { lessons, started } from "./course";

function textsOf(lesson, language) {
  return [
    lesson.title[language],
    lesson.summary[language],
    lesson.introduction[language],
    ...lesson.tasks.flatMap(({ text }) => {
      const { prompt, hint, why, choices } = text[language];
      return [prompt, hint, why, ...choices];
    }),
  ];
}

test("the catalogue lists thirteen lessons of five to ten minutes", () => {
  expect(lessons.map(({ number }) => number)).toEqual(Array.from({ length: 13 }, (_, i) => i + 1));
  for (const { minutes } of lessons) expect(minutes >= 5 && minutes <= 10).toBe(true);
});

test.for(lessons)("$name has every text in both languages", (lesson) => {
  const [en, zh] = ["en", "zh"].map((language) => textsOf(lesson, language));
  expect(zh).toHaveLength(en.length);
  for (const text of en) expect(text).toMatch(/^\P{Script=Han}+$/u);
  for (const text of zh) expect(text).toMatch(/\p{Script=Han}/u);
  const placeholders = (texts) => texts.join().match(/\{\{.*?\}\}/g);
  expect(placeholders(zh)).toEqual(placeholders(en));
});

test.for(lessons)("$name has sound formulas", async (lesson) => {
  const run = await started(`${lesson.name}/${lesson.tasks[0].name}`);
  const all = ["en", "zh"].flatMap((language) => textsOf(lesson, language)).join("\n");
  const formulas = [...filledIn(all, run.walkthrough(0, 1)).matchAll(/\$+([^$]+)\$+/g)];
  expect(formulas.length).toBeGreaterThan(0);
  for (const [, tex] of formulas) {
    expect(temml.renderToString(tex, { throwOnError: true })).not.toMatch(/NaN|#b22222/);
  }
});
