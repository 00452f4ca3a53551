import { css, html, svg, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { LayerWeights } from "../../lib/experiment/types";
import { Size } from "../ui/size";
import { baseStyles } from "../ui/styles";
import { defineTexts } from "../ui/texts";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask } from "../worker/protocol";

const MOST_NEURONS = 20;

const texts = defineTexts({
  en: { heading: "Network", summary: (sizes: string) => `A ${sizes} network.` },
  zh: { heading: "网络结构", summary: (sizes) => `${sizes} 网络。` },
});

/** Neurons and weights. An edge's width is its size; a negative one is dashed. */
@customElement("bp-diagram")
export class Diagram extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host {
        position: relative;
      }
      svg {
        position: absolute;
        inset: 0.8em 1em;
      }
      line {
        stroke: var(--bp-blue);
        opacity: 0.7;
      }
      line.negative {
        stroke: var(--bp-orange);
        stroke-dasharray: 7 4;
      }
      circle {
        fill: var(--bp-tint);
        stroke: var(--bp-accent);
        stroke-width: 2;
      }
    `,
  ];

  private readonly size = new Size(this);
  private readonly run = new Watch(this, () => ({ weights: ask("weights") }));

  override render(): TemplateResult {
    const t = texts[this.language];
    const sizes = this.lab.info?.problem.sizes ?? [];
    const shape = sizes.join("-");
    const { width, height } = this.size;
    return html`<h2>${t.heading} <span class="note">${shape}</span></h2>
      <svg role="img" aria-label=${t.summary(shape)} width=${width} height=${height}>
        ${this.drawing(sizes, this.run.value?.weights ?? [])}
      </svg>`;
  }

  private drawing(sizes: number[], weights: LayerWeights[]): TemplateResult {
    const { width, height } = this.size;
    const counts = sizes.map((size) => Math.min(size, MOST_NEURONS));
    const gap = Math.max(0, Math.min(110, (height - 40) / Math.max(...counts)));
    const places = counts.map((count, layer) =>
      Array.from({ length: count }, (_, i) => ({
        x: (width * (layer + 0.4)) / (sizes.length - 0.2),
        y: height / 2 + 12 + gap * (i - (count - 1) / 2),
      })),
    );
    const edges = weights.flatMap(({ w }, layer) =>
      places[layer + 1].flatMap((to, j) =>
        places[layer].map(
          (from, i) => svg`<line x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y}
            class=${w[j][i] < 0 ? "negative" : ""}
            stroke-width=${0.4 + (gap / 14) * Math.tanh(Math.abs(w[j][i]) / 4)} />`,
        ),
      ),
    );
    const radius = Math.min(22, 0.36 * gap);
    return svg`${edges}${places.flat().map(({ x, y }) => svg`<circle cx=${x} cy=${y} r=${radius} />`)}`;
  }
}
