/** A small picture of where the walk has got to. */
import { css, html, nothing, svg, type TemplateResult } from "lit";
import type { Walkthrough } from "../../lib/run/types";
import { formatNumber } from "../ui/format";
import type { Step } from "./steps";

const MOST_NEURONS = 5;
const [ACROSS, DOWN, RADIUS] = [104, 72, 23];

export const sketchStyles = css`
  .sketch {
    width: 100%;
    max-height: 22em;
    font-size: 12px;
    text-anchor: middle;
    --flow: var(--bp-accent);
  }
  .sketch.back {
    --flow: var(--bp-orange);
  }
  .sketch line {
    stroke: var(--bp-outline);
  }
  .sketch circle {
    fill: var(--bp-surface);
    stroke: var(--bp-outline);
  }
  .sketch .active {
    stroke: var(--flow);
    stroke-width: 2.2;
  }
  .sketch circle.active {
    fill: var(--bp-tint);
  }
  .sketch path {
    fill: var(--flow);
  }
  .sketch text {
    fill: var(--bp-text);
  }
  .sketch .delta {
    fill: var(--bp-orange);
    paint-order: stroke;
    stroke: var(--bp-surface);
    stroke-width: 4;
  }
`;

export function sketch(trace: Walkthrough, { kind, layer }: Step, label: string): TemplateResult {
  const columns = [trace.input, ...trace.layers.map(({ a }) => a)];
  const shown = columns.map((values) => values.slice(0, MOST_NEURONS));
  const height = DOWN * Math.max(...shown.map((values) => values.length)) + 30;
  const x = (column: number): number => ACROSS * column + 40;
  const y = (column: number, i: number): number =>
    height / 2 - 12 + DOWN * (i - (shown[column].length - 1) / 2);
  const back = kind === "backward" || kind === "update";
  const hasOutput = (column: number): boolean => back || column <= layer + 1;
  const hasDelta = (column: number): boolean =>
    column > 0 && (kind === "update" || (back && column > layer));
  // A hidden layer's δ arrives over the next layer's weights.
  const activeEdges = { sample: -1, error: -1, forward: layer, backward: layer + 1, update: layer }[
    kind
  ];

  const edges = shown.slice(1).flatMap((targets, from) =>
    targets.flatMap((_, j) =>
      shown[from].map((_, i) => {
        const [x1, y1, x2, y2] = [x(from), y(from, i), x(from + 1), y(from + 1, j)];
        const active = from === activeEdges;
        const angle = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI + (back ? 180 : 0);
        const place = `translate(${0.4 * x1 + 0.6 * x2} ${0.4 * y1 + 0.6 * y2}) rotate(${angle})`;
        return svg`<line class=${active ? "active" : ""} x1=${x1} y1=${y1} x2=${x2} y2=${y2} />
          ${active && kind !== "update" ? svg`<path d="M6 0-5-5v10z" transform=${place} />` : nothing}`;
      }),
    ),
  );
  const short = (value: number): string =>
    formatNumber(Math.abs(value) < 10 ? +value.toFixed(3) : value);
  const neurons = shown.map((values, column) => [
    values.map(
      (value, i) => svg`<g transform="translate(${x(column)} ${y(column, i)})">
        <circle r=${RADIUS} class=${column === layer + 1 ? "active" : ""} />
        <text y="4">${hasOutput(column) ? short(value) : "?"}</text>
        ${hasDelta(column) ? svg`<text class="delta" y=${RADIUS + 14}>δ = ${formatNumber(trace.layers[column - 1].delta[i])}</text>` : nothing}
      </g>`,
    ),
    columns[column].length > MOST_NEURONS
      ? svg`<text x=${x(column)} y=${height - 4}>⋮</text>`
      : nothing,
  ]);
  return html`<svg
    class="sketch ${back ? "back" : ""}"
    role="img"
    aria-label=${label}
    viewBox="0 0 ${x(columns.length - 1) + 40} ${height}"
  >
    ${edges}${neurons}
  </svg>`;
}
