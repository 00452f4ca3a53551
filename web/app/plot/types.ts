import type { Axis } from "../../lib/run/types";

/** A colour of the theme: `--bp-` and this name. */
export const COLORS = [
  ...["accent", "blue", "green", "orange", "red", "purple", "teal"],
  ...["text", "muted", "border", "surface"],
] as const;
export type Color = (typeof COLORS)[number];

export type Marker =
  "circle" | "ring" | "dot" | "square" | "triangle" | "diamond" | "star" | "plus" | "cross";
export type Line = "solid" | "dashed" | "dotted" | "dash-dot";

export interface SeriesStyle {
  /** An empty label keeps the series out of the legend. */
  label: string;
  color: Color;
  line?: Line;
  marker?: Marker;
  /** For the legend alone: the marker that another series puts at the end of this line. */
  head?: Marker;
  /** Scales the line and the markers. */
  weight?: number;
  opacity?: number;
}

export interface Series extends SeriesStyle {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  /** Measured on the right-hand axis. */
  right?: boolean;
  /** Left out of the values shown on hover. */
  passive?: boolean;
}

export interface PlotAxis {
  label: string;
  /** Said after the label on screen, and left out of saved files. */
  hint?: string;
  /** Follows the data when left out. */
  range?: [number, number];
  log?: boolean;
  /** Only whole numbers get a tick. */
  whole?: boolean;
}

/** The theme as it stands on one element. */
export interface Palette {
  colors: Record<Color, string>;
  font: string;
  fontSize: number;
  lineWidth: number;
}

/** The plot's area to paint in. `x` and `y` turn values into pixels. */
export interface Surface {
  context: CanvasRenderingContext2D;
  palette: Palette;
  x(value: number): number;
  y(value: number): number;
}

export type Painter = (surface: Surface) => void;

export interface Plot {
  x: PlotAxis;
  y: PlotAxis;
  right?: PlotAxis;
  /** The first is drawn on top. */
  series: Series[];
  /** Hovering shows the nearest point, or with "x" every series at that x. */
  hover?: "x";
  under?: Painter;
  over?: Painter;
  /** The values over a grid that a painter shows, x running fastest. They go into the CSV. */
  field?: { x: Axis; y: Axis; layers: { label: string; values: ArrayLike<number> }[] };
  /** What a screen reader says in place of the picture. */
  summary: string;
}
