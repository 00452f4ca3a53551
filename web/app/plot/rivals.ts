import type { Color, Line, Marker } from "./types";

const COLORS: Color[] = ["orange", "green", "red", "blue", "purple", "teal", "muted"];
const LINES: Line[] = ["solid", "dashed", "dash-dot", "dotted"];
const MARKERS: Marker[] = ["dot", "square", "triangle", "diamond", "star"];

/** For one of several runs on a plot. The first twenty all differ even without their colour. */
export function rivalLook(index: number): { color: Color; line: Line; marker: Marker } {
  return { color: COLORS[index % 7], line: LINES[index % 4], marker: MARKERS[index % 5] };
}
