import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { column } from "../ui/layout";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { PlotChart } from "./chart";
import { swatch } from "./marks";
import { readPalette } from "./palette";
import "./save";
import type { Savable } from "./save";
import type { Plot } from "./types";

/** A heading, a legend and a chart that fills the height that the element is given. */
@customElement("bp-plot")
export class PlotView extends LabView {
  static override styles = [
    baseStyles,
    column(0.3),
    css`
      :host {
        min-height: 8em;
      }
      .row {
        position: relative;
        gap: 0 0.9em;
        min-height: 1.4em;
        padding-inline-end: 1.8em;
      }
      ::slotted([slot="title"]) {
        display: flex;
        margin-block: -0.2em;
      }
      bp-save {
        position: absolute;
        inset: -0.2em -0.3em auto auto;
      }
      .title {
        display: flex;
        align-items: center;
        gap: 0.3em;
        margin-inline-end: auto;
      }
      h2 > .note {
        font-weight: 400;
      }
      /* A legend that does not fit beside the heading goes under it whole. */
      .keys {
        display: flex;
        flex-wrap: wrap;
        gap: inherit;
      }
      .key {
        display: inline-flex;
        align-items: center;
        gap: 0.3em;
      }
      @media print {
        ::slotted([slot="title"]) {
          display: none;
        }
      }
      .area {
        position: relative;
        flex: 1;
      }
      canvas,
      .overlay {
        position: absolute;
      }
      /* Until it is drawn, a canvas is 300 px wide. */
      canvas:not([width]) {
        width: 100%;
      }
      .overlay {
        pointer-events: none;
      }
    `,
  ];

  @property() heading = "";
  /** A figure beside the heading. */
  @property() detail = "";
  @property({ attribute: false }) plot?: Plot;
  @query("canvas", true) private canvas!: HTMLCanvasElement;
  /** Covers exactly the room between the axes. */
  @query(".overlay", true) private overlay!: HTMLElement;
  private chart?: PlotChart;
  private size = { width: 0, height: 0 };
  private readonly observer = new ResizeObserver(([{ contentRect }]) => {
    this.size = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
    this.draw();
  });

  private readonly savable: Savable = {
    table: async () => {
      const plot = this.plot!;
      return (await import("./columns")).tableOf(plot);
    },
    picture: async () => {
      const shown = [this.plot!, this.heading, readPalette(this), this.size] as const;
      return (await import("./picture")).pictureOf(...shown);
    },
  };

  /** The values under a pointer; undefined outside the axes, unless `anywhere`. */
  valuesAt({ clientX, clientY }: MouseEvent, anywhere = false): [x: number, y: number] | undefined {
    const { left, top } = this.canvas.getBoundingClientRect();
    return this.chart?.valuesAt(clientX - left, clientY - top, anywhere);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
    this.chart?.destroy();
    this.chart = undefined;
  }

  override render(): TemplateResult {
    const keys = this.plot?.series.filter(({ label }) => label) ?? [];
    return html`<div class="row">
        ${
          this.heading
            ? html`<div class="title">
                <h2>${this.heading} <span class="note">${this.detail}</span></h2>
                <slot name="title"></slot>
              </div>`
            : nothing
        }
        <div class="keys">
          ${keys.map((key) => html`<span class="key note">${swatch(key)}${key.label}</span>`)}
        </div>
        <slot></slot>
        ${this.plot ? html`<bp-save name=${this.heading || this.plot.y.label} .source=${this.savable}></bp-save>` : nothing}
      </div>
      <div class="area">
        <canvas role="img" aria-label=${this.plot?.summary ?? this.heading}></canvas>
        <div class="overlay"><slot name="overlay"></slot></div>
      </div>`;
  }

  protected override updated(): void {
    if (this.isConnected && !this.chart) this.observer.observe(this.canvas.parentElement!);
    this.draw();
  }

  private draw(): void {
    const { width, height } = this.size;
    if (!this.plot || !this.isConnected || width === 0 || height === 0) return;
    this.chart ??= new PlotChart(this.canvas);
    this.chart.draw(this.plot, readPalette(this), width, height);
    this.overlay.style.cssText = this.chart.areaStyle();
  }
}
