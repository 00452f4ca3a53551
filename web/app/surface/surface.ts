import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { nestWeights, weightCount, weightIndex } from "../../lib/experiment/weights";
import type { Landscape } from "../../lib/explore/surface";
import { pairedName } from "../names/names";
import { swatch } from "../plot/marks";
import "../plot/pad";
import type { Gesture, Spot } from "../plot/pad";
import "../plot/plot";
import { rivalLook } from "../plot/rivals";
import { button } from "../ui/button";
import { formatCount, formatError, formatNumber } from "../ui/format";
import { icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { tableStyles } from "../ui/table-styles";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask } from "../worker/protocol";
import { axesOf, isExact, trainingsOf } from "./choices";
import { reliefOf } from "./contours";
import "./options";
import { readingAt } from "./paths";
import { describeSpot, surfacePlot } from "./picture";
import { surfaceStyles } from "./styles";
import { Terrain } from "./terrain";
import { texts } from "./texts";

const WALK_MILLISECONDS = 3000;

/** Contours of the error over two weights. A click sends several methods down from there. */
@customElement("bp-surface")
export class SurfaceView extends LabView {
  static override styles = [baseStyles, tableStyles, surfaceStyles];

  /** Just the map with the run's own path, as high as the view: for a lesson's row of plots. */
  @property({ type: Boolean }) plain = false;
  private readonly run = new Watch(this, () => ({ weights: ask("weightVector") }));
  private readonly terrain = new Terrain(this);
  /** How far the paths are drawn, from 0 to 1. */
  @state() private progress = 1;
  /** The start whose paths have been set going. */
  private animated?: Spot;

  /** Time runs on a logarithmic scale, so that five epochs and five hundred can both be followed. */
  private get epoch(): number {
    if (this.progress >= 1) return Infinity;
    const paths = [...(this.terrain.descents?.paths.values() ?? [])];
    return (
      (1 + Math.max(0, ...paths.map(({ epoch }) => epoch[epoch.length - 1]))) ** this.progress - 1
    );
  }

  protected override willUpdate(): void {
    const { info } = this.lab;
    if (info && this.run.value) this.terrain.follow(info, this.run.value.weights);
    const start = this.terrain.descents?.start;
    if (start && start !== this.animated) void this.walk(start);
  }

  override render(): TemplateResult {
    const { info } = this.lab;
    const t = texts[this.language];
    const sizes = info?.problem.sizes ?? [];
    const exact = isExact(sizes);
    const { landscape, error, busy } = this.terrain;
    const map = html`<div class="map" aria-busy=${busy || !landscape}>
      ${info && landscape ? this.map(landscape, exact) : html`<p class="note">${error ?? t.working}</p>`}
    </div>`;
    if (this.plain) return map;
    return html`<div class="all">
      ${map}
      <div class="side">
        <p>
          ${exact ? t.exact : t.slice(formatCount(weightCount(sizes) - 2))} <b>${t.invitation}</b>
        </p>
        <bp-surface-options></bp-surface-options>
        ${error && landscape ? html`<p role="alert">${error}</p>` : nothing} ${this.outcomes()}
      </div>
    </div>`;
  }

  private map(landscape: Landscape, exact: boolean): TemplateResult {
    const { lab, terrain } = this;
    const t = texts[this.language];
    const plot = surfacePlot(lab, terrain, landscape, this.plain ? undefined : this.epoch);
    const { low, high } = reliefOf(landscape);
    const zoom = (id: "in" | "out", icon: string, factor: number): unknown =>
      button(lab, {
        ...{
          id: `tool.surface.zoom.${id}`,
          label: t.zoom[id],
          icon,
          iconOnly: true,
          look: "small",
        },
        disabled: Math.abs(Math.log2(terrain.scale * factor)) > 6,
        onClick: () => this.alter({ scale: terrain.scale * factor }),
      });
    return html`<bp-plot heading=${exact ? t.heading : t.sliceHeading} .plot=${plot}>
        <bp-pad
          slot="overlay"
          ?hidden=${this.plain}
          label=${t.pad}
          .view=${{ x: plot.x.range!, y: plot.y.range! }}
          .describe=${(spot: Spot) => describeSpot(landscape, spot).join(` ${t.error} `)}
          .onPress=${(): Gesture => ({ end: (start) => this.alter({ start }) })}
        ></bp-pad>
      </bp-plot>
      <div class="row key">
        <span class="note">${lab.training?.loss} ${formatError(low)}</span>
        <span class="ramp"></span>
        <span class="note">${formatError(high)}</span>
        ${zoom("out", icons.minus, 2)} ${zoom("in", icons.plus, 0.5)}
      </div>`;
  }

  private outcomes(): TemplateResult | typeof nothing {
    const { lab, language, epoch } = this;
    const { descents, start: asked, busy } = this.terrain;
    const t = texts[language];
    if (!descents) return asked && busy ? html`<p class="note">${t.walking}</p>` : nothing;
    const rows = trainingsOf(lab).map(({ method }, index) => {
      const path = descents.paths.get(method);
      if (!path) return nothing;
      const at = readingAt(path, epoch);
      const ended = at === path.epoch.length - 1;
      return html`<tr data-method=${method}>
        <td>
          ${swatch({ label: "", ...rivalLook(index) })} ${pairedName("method", method, language)}
        </td>
        <td>${formatCount(path.epoch[at])}</td>
        <td>${formatError(path.error[at])}</td>
        <td>${ended ? t.stops[path.stop ?? "time"] : "…"}</td>
      </tr>`;
    });
    const start = descents.start.map((value) => formatNumber(value, 4)).join(", ");
    return html`<div class="scroller" role="group" tabindex="0" aria-label=${t.from(start)}>
        <table aria-busy=${this.progress < 1}>
          <tr>
            ${[t.from(start), ...t.columns].map((name) => html`<th scope="col">${name}</th>`)}
          </tr>
          ${rows}
        </table>
      </div>
      <div class="row">
        ${button(lab, { id: "tool.surface.replay", label: t.replay, icon: icons.play, onClick: () => this.alter({ start: [...descents.start] }) })}
        ${button(lab, { id: "network.weights.start", label: t.adopt, onClick: () => this.startPlayground(descents.start) })}
      </div>`;
  }

  private alter(change: Partial<Pick<Terrain, "start" | "scale">>): void {
    Object.assign(this.terrain, change);
    this.requestUpdate();
  }

  private startPlayground(start: Spot): void {
    const { lab } = this;
    const { sizes } = lab.info!.problem;
    const vector = this.run.value!.weights.slice();
    axesOf(lab, sizes).forEach((axis, i) => (vector[weightIndex(axis, sizes, "axes")] = start[i]));
    void lab.edit({ network: { weights: nestWeights(vector, sizes) } });
  }

  private async walk(start: Spot): Promise<void> {
    this.animated = start;
    const began = performance.now();
    this.progress = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 0;
    while (this.progress < 1) {
      await new Promise(requestAnimationFrame);
      if (this.animated !== start) return;
      this.progress = this.isConnected ? (performance.now() - began) / WALK_MILLISECONDS : 1;
    }
  }
}
