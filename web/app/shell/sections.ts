import { html } from "lit";
import { classroomSection } from "../classroom/entry";
import { lessonsSection } from "../lessons/entry";
import "../playground/playground";
import type { NamedEntry } from "../ui/registry";

/** The header's sections, in order: lessons, playground, data, classroom. */
export const sections: NamedEntry[] = [
  lessonsSection,
  {
    id: "playground",
    label: { en: "Playground", zh: "实验台" },
    render: () => html`<bp-playground></bp-playground>`,
  },
  {
    id: "data",
    label: { en: "My data", zh: "我的数据" },
    load: () => import("../own-data/section"),
    render: () => html`<bp-own-data></bp-own-data>`,
  },
  classroomSection,
];
