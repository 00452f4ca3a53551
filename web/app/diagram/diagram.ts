import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { swatch } from "../plot/marks";
import { readPalette } from "../plot/palette";
import { PICTURE_SCALE, type Savable } from "../plot/save";
import type { SeriesStyle } from "../plot/types";
import { gridOf } from "../result/plots";
import { button } from "../ui/button";
import { formatNumber } from "../ui/format";
import { column } from "../ui/layout";
import { type Entry, show } from "../ui/registry";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask, type RunInfo } from "../worker/protocol";
import { type Figure, type Frame, NEGATIVE, POSITIVE } from "./figure";
import "./figure-view";
import type { FigureView } from "./figure-view";
import { fitsGraph, Graph } from "./graph";
import {
  askForCuts,
  isWeight,
  neuronName,
  sameNeuron,
  sameTarget,
  sourceName,
  type Target,
  Weights,
} from "./neurons";
import { canEnlarge, pinnedNeuron, pointedNeuron, togglePin } from "./spotlight";
import { texts } from "./texts";

/** Cells along the side of a neuron's map: few enough for every frame, and finer at rest. */
const TILE_SIDES = { training: 20, resting: 56 };

const tileGrid = (info: RunInfo, side: number): ReturnType<typeof gridOf> =>
  fitsGraph(info.problem.sizes) ? gridOf(info, 48, side) : undefined;

/** The network: a graph of what each neuron computes, or weight maps when it is too large for one. */
@customElement("bp-diagram")
export class Diagram extends LabView {
  static override styles = [
    baseStyles,
    column(0.3),
    css`
      :host([inspecting]) {
        min-height: 32em;
      }
      .row {
        flex-wrap: nowrap;
        white-space: nowrap;
      }
      h2 {
        margin-inline-end: auto;
      }
      h2,
      p {
        overflow: hidden;
        text-overflow: ellipsis;
      }
      p {
        flex: 1;
      }
      .key {
        display: inline-flex;
        align-items: center;
        gap: 0.3em;
      }
      bp-save {
        margin: -0.2em -0.3em -0.2em 0;
      }
      bp-figure {
        flex: 1 1 0;
        min-height: 0;
      }
      bp-inspector {
        flex: none;
        max-height: 44%;
      }
      button.chip {
        min-height: 2em;
        font-size: 0.86em;
      }
    `,
  ];

  @state() private pointed?: Target;
  @state() private selected?: Target;
  @query("bp-figure") private figure?: FigureView;
  private shape = "";
  private weights!: Weights;
  private folded?: new (frame: Frame) => Figure;

  private readonly run = new Watch(this, (info) => {
    const grid = tileGrid(info, this.lab.playing ? TILE_SIDES.training : TILE_SIDES.resting);
    return {
      weights: ask("weightVector"),
      maps: grid && ask("neuronMaps", grid),
      state: askForCuts(this.lab.experiment),
    };
  });

  private readonly weightMaps: Entry = {
    load: async () => (this.folded = (await import("./weight-maps")).WeightMaps),
    render: () => this.drawing(this.folded!),
  };

  private readonly inspector: Entry = {
    load: () => import("./inspector"),
    render: () =>
      html`<bp-inspector
        ?drawn=${fitsGraph(this.weights.sizes)}
        .info=${this.lab.info}
        .target=${this.selected}
        .weights=${this.weights}
        .onSelect=${(target?: Target) => (target ? this.select(target) : this.close())}
        @keydown=${({ key }: KeyboardEvent) => key === "Escape" && this.close()}
      ></bp-inspector>`,
  };

  private readonly savable: Savable = {
    table: async () => {
      const shown = [this.weights, this.lab.info!, this.language] as const;
      return (await import("./saving")).weightTable(...shown);
    },
    picture: async () => {
      const canvas = document.createElement("canvas");
      this.figure?.paintOn(canvas, PICTURE_SCALE);
      const heading = `${texts[this.language].heading} ${this.shape}`;
      const shown = [canvas, heading, this.keys, readPalette(this)] as const;
      return (await import("../plot/picture")).framed(...shown);
    },
  };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.forget();
  }

  protected override willUpdate(): void {
    const shape = this.lab.info?.problem.sizes.join("-") ?? "";
    if (shape !== this.shape) this.forget();
    this.shape = shape;
    this.toggleAttribute("inspecting", this.selected !== undefined);
  }

  override render(): TemplateResult {
    const { lab } = this;
    const t = texts[this.language];
    const heading = html`<h2>${t.heading} <span class="note">${this.shape}</span></h2>`;
    if (!lab.info || !this.run.value)
      return html`${heading}<span class="note">${this.run.error}</span>`;
    const { sizes } = lab.info.problem;
    this.weights = new Weights(sizes, this.run.value.weights, this.run.value.state?.cut);
    return html`<div class="row">
        ${heading}
        ${this.keys.map((key) => html`<span class="key note">${swatch(key)}${key.label}</span>`)}
        <bp-save name=${t.heading} .source=${this.savable}></bp-save>
      </div>
      ${fitsGraph(sizes) ? this.drawing(Graph) : show(lab, this.weightMaps)}
      ${this.selected ? show(lab, this.inspector) : this.footer(lab.info)}`;
  }

  private get keys(): SeriesStyle[] {
    const t = texts[this.language];
    const graph = fitsGraph(this.weights.sizes);
    return [
      { label: t.positive, ...(graph ? POSITIVE : { color: POSITIVE.color, marker: "square" }) },
      { label: t.negative, ...NEGATIVE, line: graph ? NEGATIVE.line : "solid" },
    ];
  }

  private drawing(form: new (frame: Frame) => Figure): TemplateResult {
    const { info, catalog } = this.lab;
    const maps = this.run.value?.maps;
    return html`<bp-figure
      .form=${form}
      .info=${info}
      .scene=${{
        weights: this.weights,
        activations: catalog?.activations,
        maps: maps && { ...maps, grid: tileGrid(info!, Math.sqrt(maps.layers[0][0].length)) },
        marked: this.pointed ?? this.selected,
      }}
      .onPoint=${(target?: Target) => this.point(target)}
      .onSelect=${(target?: Target) => this.select(target)}
    ></bp-figure>`;
  }

  private footer(info: RunInfo): TemplateResult {
    const { lab } = this;
    const output = { layer: info.problem.sizes.length - 2, neuron: 0 };
    const adds = info.inputCount === 1 && output.layer > 0 && canEnlarge(info);
    const readout = this.readout(info);
    return html`<div class="row">
      <p class="note" title=${readout}>${readout}</p>
      ${
        adds && !lab.isHidden("panel.result")
          ? button(lab, {
              ...{ id: "diagram.sum", label: texts[this.language].sum, look: "chip" },
              pressed: sameNeuron(lab.get(pinnedNeuron), output),
              onClick: () => togglePin(lab, output),
            })
          : nothing
      }
    </div>`;
  }

  private readout(info: RunInfo): string {
    const { pointed, weights, language } = this;
    const t = texts[language];
    if (!pointed) return fitsGraph(weights.sizes) ? t.hint : t.mapHint;
    const name = neuronName(pointed, info, language);
    if (!isWeight(pointed)) return name;
    const value = weights.isCut(pointed) ? t.isCut : formatNumber(weights.at(pointed), 5);
    return `${value} · ${sourceName(pointed, info, language)} → ${name}`;
  }

  private point(target?: Target): void {
    if (sameTarget(target, this.pointed)) return;
    this.pointed = target;
    const neuron = target && !isWeight(target) ? target : undefined;
    if (neuron !== this.lab.get(pointedNeuron)) this.lab.set(pointedNeuron, neuron);
  }

  private select(target?: Target): void {
    this.point();
    // An input has no weights, so a tap on it can only mean "enlarge".
    if (target && target.layer < 0) togglePin(this.lab, target);
    else this.selected = target && { ...target };
  }

  private close(): void {
    if (this.selected) this.figure?.focusOn(this.selected);
    this.selected = undefined;
  }

  private forget(): void {
    this.select();
    if (this.lab.get(pinnedNeuron)) this.lab.set(pinnedNeuron, undefined);
  }
}
