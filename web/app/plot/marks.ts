/** How series look, for the canvas and for the legend alike. */
import { html, nothing, svg, type TemplateResult } from "lit";
import type { Line, Marker, Series, SeriesStyle, Surface } from "./types";

/** In line widths. */
export const DASHES: Record<Line, number[]> = {
  solid: [],
  dashed: [3.5, 2],
  dotted: [1, 1.5],
  "dash-dot": [4, 1.5, 1, 1.5],
};

const ROUND = "M-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0";
const MARKERS: Record<Marker, { path: string; fill: number; stroke: number }> = {
  circle: { path: ROUND, fill: 0.25, stroke: 1.3 },
  ring: { path: "M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0", fill: 0, stroke: 0.9 },
  dot: { path: ROUND, fill: 1, stroke: 0.1 },
  square: { path: "M-2.8-2.8h5.6v5.6h-5.6z", fill: 0.25, stroke: 1.3 },
  triangle: { path: "M0-3.8 3.6 2.7h-7.2z", fill: 0.25, stroke: 1.3 },
  diamond: { path: "M0-4 4 0 0 4-4 0z", fill: 0.25, stroke: 1.3 },
  star: {
    path: "M0-5 1.3-1.8 4.8-1.5 2.1.7 2.9 4 0 2.2-2.9 4-2.1.7-4.8-1.5-1.3-1.8z",
    fill: 1,
    stroke: 0.4,
  },
  plus: { path: "M-4 0h8M0-4v8", fill: 0, stroke: 1.6 },
  cross: { path: "M-3.6-3.6 3.6 3.6M-3.6 3.6 3.6-3.6", fill: 0, stroke: 1.6 },
};

const sprites = new Map<string, OffscreenCanvas>();

/** Stamping a finished picture is several times quicker than drawing each marker's path. */
function sprite(marker: Marker, color: string, scale: number): OffscreenCanvas {
  const key = [marker, color, scale].join();
  let canvas = sprites.get(key);
  if (canvas) return canvas;
  const side = 2 * Math.ceil(6 * scale);
  sprites.set(key, (canvas = new OffscreenCanvas(side, side)));
  const context = canvas.getContext("2d")!;
  const { path, fill, stroke } = MARKERS[marker];
  context.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  Object.assign(context, { strokeStyle: color, fillStyle: color, lineWidth: stroke });
  context.lineJoin = context.lineCap = "round";
  context.stroke(new Path2D(path));
  context.globalAlpha = fill;
  context.fill(new Path2D(path));
  return canvas;
}

export function paintMarkers({ context, palette, x, y }: Surface, series: Series): void {
  const { marker, color, weight = 1, opacity = 1 } = series;
  if (!marker) return;
  const pixelRatio = context.getTransform().a;
  const scale = (weight * palette.fontSize * pixelRatio) / 14;
  const picture = sprite(marker, palette.colors[color], scale);
  const side = picture.width / pixelRatio;
  context.globalAlpha = opacity;
  for (let i = 0; i < series.x.length; i++) {
    context.drawImage(picture, x(series.x[i]) - side / 2, y(series.y[i]) - side / 2, side, side);
  }
  context.globalAlpha = 1;
}

export function swatch(style: SeriesStyle): TemplateResult {
  const { color, line, marker = style.head, opacity = 1 } = style;
  const shape = marker && MARKERS[marker];
  const dashes = line && DASHES[line].map((length) => 2 * length).join(" ");
  return html`<svg
    class="swatch"
    aria-hidden="true"
    viewBox=${line ? "-10 -6 20 12" : "-6 -6 12 12"}
    stroke="currentColor"
    fill="currentColor"
    .style=${`color:var(--bp-${color});opacity:${opacity};height:1em;flex:none`}
  >
    ${line ? svg`<path d="M-10 0h20" stroke-width="2" stroke-dasharray=${dashes} />` : nothing}
    ${shape ? svg`<path d=${shape.path} fill-opacity=${shape.fill} stroke-width=${shape.stroke} />` : nothing}
  </svg>`;
}
