/** The small picture of what one neuron computes. */
import type { ActivationInfo } from "../../lib/catalog-types";
import type { Axis } from "../../lib/run/types";
import { paintAll, paintContour, paintShades, unsquashed } from "../plot/field";
import type { Painter } from "../plot/types";
import type { Range, RunInfo } from "../worker/protocol";
import { type Box, NEGATIVE, POSITIVE, type Scene } from "./figure";
import type { Neuron } from "./neurons";

/** What a neuron's activation can reach. An open end follows the values. */
export function reachOf(
  { layer }: Neuron,
  values: Float64Array,
  info: RunInfo,
  activations: ActivationInfo[],
): Range {
  const name = info.settings.network.activations[layer];
  const range = activations.find((each) => each.name === name)?.range ?? [-Infinity, Infinity];
  const end = (side: 0 | 1, outer: (a: number, b: number) => number): number =>
    Number.isFinite(range[side]) ? range[side] : values.reduce((a, b) => outer(a, b));
  const [low, high] = [end(0, Math.min), end(1, Math.max)];
  return low < high ? [low, high] : [low - 1, low + 1];
}

/** Shades either side of the middle of the range, and a line where the values cross it. */
export function paintMap(
  x: Axis,
  y: Axis,
  values: Float64Array,
  [low, high]: Range,
  opacity: number,
): Painter {
  const level = low / 2 + high / 2;
  const signed = values.map((value) => (value - level) / (high - level));
  const shades = paintShades(x, y, (cell) => [
    (signed[cell] > 0 ? POSITIVE : NEGATIVE).color,
    opacity * Math.abs(signed[cell]),
  ]);
  return paintAll([shades, paintContour(x, y, unsquashed(signed), { weight: 0.5, opacity: 0.6 })]);
}

/** Where a sign may stand, as shares of a tile's width and height. Few, so that it seldom moves. */
const SIGN_PLACES = [0.5, 0.2, 0.8].flatMap((x, _, all) => all.map((y) => [x, y]));

/** A plus where the neuron is highest, so that the two sides differ in more than colour. */
function paintPlus(
  { context, palette }: Scene,
  box: Box,
  [across, up]: Axis[],
  values: Float64Array,
  [low, high]: Range,
): void {
  const index = ({ count }: Axis, share: number): number => Math.round(share * (count - 1));
  const at = ([x, y]: number[]): number => values[index(up, y) * across.count + index(across, x)];
  const place = SIGN_PLACES.reduce((best, each) => (at(each) > at(best) ? each : best));
  if (at(place) <= low / 2 + high / 2) return;
  const x = box.left + box.width * place[0];
  const y = box.top + box.height * (1 - place[1]);
  const arm = Math.min(0.11 * box.height, 0.3 * palette.fontSize);
  context.strokeStyle = palette.colors.text;
  context.lineWidth = 0.6 * palette.lineWidth;
  context.stroke(new Path2D(`M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`));
}

function paintCurve(
  { context, palette }: Scene,
  box: Box,
  values: Float64Array,
  [low, high]: Range,
): void {
  const margin = 0.16 * box.height;
  const bottom = box.top + box.height;
  context.beginPath();
  values.forEach((value, i) => {
    const x = box.left + (box.width * i) / (values.length - 1);
    context.lineTo(x, bottom - margin - ((box.height - 2 * margin) * (value - low)) / (high - low));
  });
  context.strokeStyle = context.fillStyle = palette.colors.accent;
  context.lineWidth = palette.lineWidth * (box.height < 24 ? 0.7 : 1);
  context.stroke();
  context.lineTo(box.left + box.width, bottom);
  context.lineTo(box.left, bottom);
  context.globalAlpha = 0.14;
  context.fill();
}

export function paintTile(
  scene: Scene,
  info: RunInfo,
  neuron: Neuron,
  box: Box,
  marked: boolean,
): void {
  const { context, palette, maps } = scene;
  const outline = new Path2D();
  outline.roundRect(box.left, box.top, box.width, box.height, box.height / (maps ? 5 : 2));
  context.fillStyle = palette.colors.surface;
  context.fill(outline);

  context.save();
  if (maps) {
    const values = maps.layers[neuron.layer + 1][neuron.neuron];
    const range = reachOf(neuron, values, info, scene.activations);
    const [across, up] = maps.grid;
    const share = ({ from, to }: Axis, value: number): number => (value - from) / (to - from);
    context.clip(outline);
    if (up) {
      const x = (value: number): number => box.left + box.width * share(across, value);
      const y = (value: number): number => box.top + box.height * (1 - share(up, value));
      paintMap(across, up, values, range, 0.68)({ context, palette, x, y });
      paintPlus(scene, box, [across, up], values, range);
    } else paintCurve(scene, box, values, range);
  } else {
    Object.assign(context, { fillStyle: palette.colors.accent, globalAlpha: 0.14 }).fill(outline);
  }
  context.restore();

  context.strokeStyle = palette.colors[marked ? "accent" : "muted"];
  context.lineWidth = marked ? 2.5 : 1;
  context.stroke(outline);
}
