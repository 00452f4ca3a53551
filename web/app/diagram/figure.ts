/** What the two forms of the diagram, the graph and the weight maps, have in common. */
import type { ActivationInfo } from "../../lib/catalog-types";
import type { Grid, NeuronMaps } from "../../lib/run/types";
import type { Palette, SeriesStyle } from "../plot/types";
import type { Language } from "../ui/texts";
import type { RunInfo } from "../worker/protocol";
import type { Target, Weights } from "./neurons";

export const POSITIVE = { color: "teal", line: "solid" } satisfies Partial<SeriesStyle>;
export const NEGATIVE = { color: "orange", line: "dashed" } satisfies Partial<SeriesStyle>;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Frame {
  info: RunInfo;
  language: Language;
  width: number;
  height: number;
  /** The font size in pixels. */
  em: number;
}

export interface Scene {
  context: CanvasRenderingContext2D;
  palette: Palette;
  weights: Weights;
  activations: ActivationInfo[];
  /** Only for one or two inputs. */
  maps?: NeuronMaps & { grid: Grid };
  /** What is pointed at, or else selected. */
  marked?: Target;
}

/** A part of the figure that the keyboard can reach. */
export interface Spot extends Box {
  target: Target;
  label: string;
}

export interface Figure {
  /** A column a layer. */
  spots: Spot[][];
  at(x: number, y: number): Target | undefined;
  paint(scene: Scene): void;
}

export function contains({ left, top, width, height }: Box, x: number, y: number): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

/** From 0 to 1. The scale is fixed, so that weights are seen to grow. */
export const strength = (weight: number): number => 1 - 1 / (1 + Math.abs(weight) / 2);

/** Small centred text, cut short to fit `room`, on a patch that hides the lines behind it. */
export function paintText(
  { context, palette }: Scene,
  text: string,
  [x, y]: [number, number],
  room: number,
  color: "muted" | "text" = "muted",
): void {
  context.font = `${0.82 * palette.fontSize}px ${palette.font}`;
  const share = room / context.measureText(text).width;
  const shown = share < 0.8 ? `${text.slice(0, Math.max(1, text.length * share - 1))}…` : text;
  const width = Math.min(room, context.measureText(shown).width) + 4;
  const height = 0.95 * palette.fontSize;
  context.fillStyle = palette.colors.surface;
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, 4);
  context.fill();
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  context.fillStyle = palette.colors[color];
  context.fillText(shown, x, y, room);
}
