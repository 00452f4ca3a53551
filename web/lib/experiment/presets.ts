import type { PresetInfo } from "../catalog-types";
import { suitedTo } from "./suited";

const noSplit = { validation: 0, test: 0 };

export const presets: PresetInfo[] = [
  {
    name: "sine-fit",
    view: { x: [0, Math.PI], y: [-0.2, 1.2] },
    // At a rate of 0.1 adam chases each sample, and a bold first step leaves trainbr a flat line.
    byMethod: { adam: { lr: 0.001 }, trainbr: { mu: 100 } },
    experiment: {
      data: { name: "half-sine" },
      split: noSplit,
      scale: "none",
      network: { hidden: [2], activations: ["logsig", "purelin"], init: "uniform", range: [0, 1] },
      training: {
        method: "traingdm",
        loss: "half-sse",
        lr: 0.1,
        mc: 0.8,
        batch: 1,
        goal: 0.001,
        epochs: 20000,
      },
    },
  },
  {
    name: "two-classes",
    view: { x: [0, 1], y: [0, 1] },
    experiment: {
      data: { name: "parabola" },
      split: noSplit,
      scale: "none",
      network: { hidden: [2], activations: ["bipolar", "bipolar"], init: "uniform", range: [0, 1] },
      training: { method: "traingdm", loss: "half-sse", lr: 0.05, mc: 0.8, epochs: 1000 },
    },
  },
  {
    name: "toolbox-sine",
    // A thousand steps at adam's own rate do not get far.
    byMethod: { adam: { lr: 0.02 } },
    experiment: {
      data: { name: "slow-sine" },
      // Rows count from 0, so the odd rows are the even p.
      split: { validation: 0, test: Array.from({ length: 100 }, (_, i) => 2 * i + 1) },
      scale: "premnmx",
      network: { hidden: [20], activations: ["tansig", "purelin"], init: "nguyen-widrow" },
      training: { method: "trainlm", loss: "mse", epochs: 1000, goal: 1e-8, min_grad: 1e-20 },
    },
  },
  { name: "xor", view: { x: [-0.4, 1.4], y: [-0.4, 1.4] }, experiment: suitedTo({ name: "xor" }) },
  { name: "circle", byMethod: { trainbr: { mu: 100 } }, experiment: suitedTo({ name: "circle" }) },
  { name: "moons", experiment: suitedTo({ name: "moons" }) },
  { name: "three-classes", experiment: suitedTo({ name: "blobs", classes: 3 }) },
  { name: "spirals", experiment: suitedTo({ name: "spirals", count: 300, noise: 0.01 }) },
  { name: "hills", experiment: suitedTo({ name: "hills" }) },
];
