import { html } from "lit";
import type { NamedEntry } from "../ui/registry";

/** The tabs under the playground, in order. */
export const tools: NamedEntry[] = [
  {
    id: "walkthrough",
    label: { en: "Walk through", zh: "逐步演算" },
    load: () => import("../walkthrough/walkthrough"),
    render: () => html`<bp-walkthrough></bp-walkthrough>`,
  },
  {
    id: "state",
    label: { en: "Training state", zh: "训练状态" },
    load: () => import("../training-state/training-state"),
    render: () => html`<bp-training-state></bp-training-state>`,
  },
  {
    id: "surface",
    label: { en: "Error surface", zh: "误差曲面" },
    load: () => import("../surface/surface"),
    render: () => html`<bp-surface></bp-surface>`,
  },
  {
    id: "compare",
    label: { en: "Compare", zh: "对比" },
    load: () => import("../compare/compare"),
    render: () => html`<bp-compare></bp-compare>`,
  },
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
