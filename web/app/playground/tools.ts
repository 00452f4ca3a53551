import { html } from "lit";
import type { NamedEntry } from "../ui/registry";

/** The tabs under the playground, in order: walkthrough, surface, compare, results. */
export const tools: NamedEntry[] = [
  {
    id: "results",
    label: { en: "Results", zh: "结果" },
    load: () => import("../results/results"),
    render: () => html`<bp-results></bp-results>`,
  },
  {
    id: "take-away",
    label: { en: "Take away", zh: "保存与导出" },
    load: () => import("../take-away/take-away"),
    render: () => html`<bp-take-away></bp-take-away>`,
  },
];
