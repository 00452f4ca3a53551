import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Axis, NeuronMaps, Points } from "../../lib/run/types";
import { along } from "../plot/field";
import { plotPanelStyles } from "../plot/panel-styles";
import "../plot/plot";
import type { Plot, Series } from "../plot/types";
import { gridOf } from "../result/plots";
import { classLook, samplesOf, scatter } from "../result/samples";
import { button } from "../ui/button";
import { formatNumber } from "../ui/format";
import { icons } from "../ui/icons";
import { defineTexts } from "../ui/texts";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask, type RunInfo } from "../worker/protocol";
import { NEGATIVE, POSITIVE } from "./figure";
import { type Neuron, neuronName } from "./neurons";
import { pinnedNeuron } from "./spotlight";
import { paintMap, reachOf } from "./tiles";

const texts = defineTexts({
  en: {
    output: "Output",
    scaled: "Output (scaled units)",
    sumHeading: "How the neurons add up",
    sum: "Sum",
    activated: (name: string) => `${name}(sum)`,
    term: (neuron: number) => `Weight × neuron ${neuron}`,
    bias: "Bias",
    target: "Target",
    above: (value: string) => `Above ${value}`,
    below: (value: string) => `Below ${value}`,
    back: "Close",
    summary: (name: string, low: string, high: string) => `${name} runs from ${low} to ${high}.`,
  },
  zh: {
    output: "输出",
    scaled: "输出（归一化后）",
    sumHeading: "各神经元的叠加",
    sum: "总和",
    activated: (name) => `${name}(总和)`,
    term: (neuron) => `权值 × 神经元 ${neuron}`,
    bias: "偏置",
    target: "期望输出",
    above: (value) => `大于 ${value}`,
    below: (value) => `小于 ${value}`,
    back: "关闭",
    summary: (name, low, high) => `${name} 的取值从 ${low} 到 ${high}。`,
  },
});

/** More terms than this would crowd the legend. */
const MOST_NAMED = 5;
const TERM_LINES = ["dashed", "dash-dot", "solid"] as const;

type Drawing = Omit<Plot, "summary" | "x">;

const valuesAlong = (axis: Axis): number[] =>
  Array.from({ length: axis.count }, (_, i) => along(axis, i));

/** A sparse lattice over the high part of a map, so that it is not told by colour alone. */
function placesAbove(
  level: number,
  x: Axis,
  y: Axis,
  values: Float64Array,
): Pick<Series, "x" | "y"> {
  const lattice = ({ count }: Axis): number[] =>
    Array.from({ length: 8 }, (_, k) => Math.floor(((k + 0.5) * count) / 8));
  const high = lattice(y)
    .flatMap((j) => lattice(x).map((i) => [i, j]))
    .filter(([i, j]) => values[j * x.count + i] > level);
  return { x: high.map(([i]) => along(x, i)), y: high.map(([, j]) => along(y, j)) };
}

/** One neuron's curve or map, at the size of the result plot. */
@customElement("bp-neuron-plot")
export class NeuronPlot extends LabView {
  static override styles = [
    plotPanelStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
        padding: inherit;
        border-radius: inherit;
      }
      :host([drawn]) {
        background: var(--bp-surface);
        box-shadow: 0 0 0 2px var(--bp-accent);
      }
      button.chip {
        position: absolute;
        inset: auto 0.7em 0.5em auto;
        min-height: 2em;
        font-size: 0.86em;
      }
    `,
  ];

  @property({ attribute: false }) neuron!: Neuron;
  private readonly run = new Watch(this, (info) => {
    const grid = gridOf(info);
    return grid && { maps: ask("neuronMaps", grid), points: ask("points", "train") };
  });

  override render(): TemplateResult | typeof nothing {
    const { lab, neuron, language } = this;
    const { info, catalog } = lab;
    const grid = info && gridOf(info);
    const values = this.run.value?.maps.layers[neuron.layer + 1]?.[neuron.neuron];
    this.toggleAttribute("drawn", values !== undefined);
    if (!this.run.value || !values || !grid || !catalog) return nothing;

    const t = texts[language];
    const { maps, points } = this.run.value;
    const { sizes, inputNames } = info.problem;
    const [across, up] = grid;
    const adds = !up && neuron.layer === sizes.length - 2 && neuron.neuron === 0;
    const name = neuronName(neuron, info, language);
    let drawing: Drawing;
    if (up) drawing = this.map(info, across, up, values, points);
    else if (adds) drawing = this.sum(info, valuesAlong(across), maps, points);
    else drawing = this.curve(info, valuesAlong(across), values);
    const ends = [Math.min(...values), Math.max(...values)].map((end) => formatNumber(end));
    const x = { label: inputNames[0], range: info.view.x };
    return html`<bp-plot
        heading=${adds ? t.sumHeading : name}
        .plot=${{ ...drawing, x, summary: t.summary(name, ends[0], ends[1]) }}
      ></bp-plot>
      ${
        lab.get(pinnedNeuron)
          ? button(lab, {
              ...{ id: "diagram.unpin", label: t.back, icon: icons.close },
              look: "chip",
              onClick: () => lab.set(pinnedNeuron, undefined),
            })
          : nothing
      } `;
  }

  private curve(info: RunInfo, x: number[], y: Float64Array): Drawing {
    const [low, high] = reachOf(this.neuron, y, info, this.lab.catalog!.activations);
    const margin = 0.05 * (high - low);
    return {
      y: { label: texts[this.language].output, range: [low - margin, high + margin] },
      series: [{ label: "", color: "accent", line: "solid", weight: 1.4, x, y }],
    };
  }

  private sum({ settings }: RunInfo, x: number[], maps: NeuronMaps, points: Points): Drawing {
    const t = texts[this.language];
    const activation = settings.network.activations[this.neuron.layer];
    const label = activation === "purelin" ? t.sum : t.activated(activation);
    const terms = maps.terms.slice(0, -1);
    const named = terms.length <= MOST_NAMED;
    const series: Series[] = [
      { label, color: "accent", line: "solid", weight: 1.7, x, y: maps.layers.at(-1)![0] },
      ...terms.map((y, k): Series => {
        const look = { color: classLook(k + 1).color, line: TERM_LINES[named ? k % 3 : 2] };
        return { ...look, label: named ? t.term(k + 1) : "", weight: named ? 0.9 : 0.5, x, y };
      }),
      { label: t.bias, color: "muted", line: "dotted", x, y: maps.terms[terms.length] },
    ];
    // The targets are in the data's units, and these curves in the network's.
    const unscaled = settings.scale === "none";
    if (unscaled) {
      const look = { label: t.target, color: "muted", marker: "circle", opacity: 0.4 } as const;
      series.push(scatter(look, samplesOf("train", points), (s) => [s.inputs[0], s.targets[0]]));
    }
    return { y: { label: unscaled ? t.output : t.scaled }, series, hover: named ? "x" : undefined };
  }

  private map(info: RunInfo, x: Axis, y: Axis, values: Float64Array, points: Points): Drawing {
    const t = texts[this.language];
    const range = reachOf(this.neuron, values, info, this.lab.catalog!.activations);
    const level = range[0] / 2 + range[1] / 2;
    const middle = formatNumber(level, 2);
    const samples = samplesOf("train", points);
    const classes = [...new Set(samples.map(({ actual }) => actual))].map((index) =>
      scatter(
        { ...classLook(index ?? 0), label: "", color: "text", opacity: 0.45, weight: 0.8 },
        samples.filter(({ actual }) => actual === index),
        ({ inputs }) => [inputs[0], inputs[1]],
      ),
    );
    return {
      y: { label: info.problem.inputNames[1], range: info.view.y },
      series: [
        {
          ...{ label: t.above(middle), color: POSITIVE.color, marker: "plus", passive: true },
          ...placesAbove(level, x, y, values),
        },
        { label: t.below(middle), color: NEGATIVE.color, marker: "dot", x: [], y: [] },
        ...classes,
      ],
      under: paintMap(x, y, values, range, 0.45),
      field: { x, y, layers: [{ label: t.output, values }] },
    };
  }
}
