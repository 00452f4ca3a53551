import type { WeightAddress } from "../../lib/experiment/types";
import { formatCount } from "../ui/format";
import {
  contains,
  type Figure,
  type Frame,
  NEGATIVE,
  paintText,
  POSITIVE,
  type Scene,
  type Spot,
} from "./figure";
import type { Target } from "./neurons";
import { texts } from "./texts";

/** In pixels. A smaller cell could not show its sign by its shape. */
const SMALLEST_CELL = 6;

interface WeightMap extends Spot {
  rows: number;
  columns: number;
}

/** A large network as a map a layer: a row a neuron, a column an input, and the biases last. */
export class WeightMaps implements Figure {
  readonly spots: WeightMap[][];

  constructor(private readonly frame: Frame) {
    const { info, language, em } = frame;
    const { sizes } = info.problem;
    const layers = sizes.length - 1;
    const across = layers <= 3 ? layers : Math.ceil(Math.sqrt(layers));
    const cell = { width: frame.width / across, height: frame.height / Math.ceil(layers / across) };
    const fit = (count: number, room: number): [cells: number, size: number] => [
      Math.max(1, Math.min(count, Math.floor(room / SMALLEST_CELL))),
      Math.min(room, count * 1.6 * em),
    ];
    this.spots = sizes.slice(1).map((neurons, layer) => {
      const [columns, width] = fit(sizes[layer] + 1, cell.width - em);
      const [rows, height] = fit(neurons, cell.height - 3 * em);
      const left = cell.width * ((layer % across) + 0.5) - width / 2;
      const top = cell.height * (Math.floor(layer / across) + 0.5) - height / 2 - 1.2 * em;
      const label = texts[language].layer(layer + 1);
      return [{ target: { layer, neuron: 0 }, label, left, top, width, height, rows, columns }];
    });
  }

  at(x: number, y: number): Target | undefined {
    const map = this.spots.flat().find((each) => contains(each, x, y));
    if (!map) return undefined;
    const row = Math.floor((map.rows * (y - map.top)) / map.height);
    return this.address(map, row, Math.floor((map.columns * (x - map.left)) / map.width));
  }

  paint(scene: Scene): void {
    for (const map of this.spots.flat()) {
      this.paintCells(scene, map);
      this.paintFrame(scene, map);
    }
  }

  /** With more weights than cells, the cells show evenly spaced ones. */
  private address(
    { target: { layer }, rows, columns }: WeightMap,
    row: number,
    column: number,
  ): WeightAddress {
    const { sizes } = this.frame.info.problem;
    const neuron = Math.floor((row * sizes[layer + 1]) / rows);
    if (column === columns - 1) return { layer, neuron, input: "bias" };
    return { layer, neuron, input: Math.floor((column * sizes[layer]) / (columns - 1)) };
  }

  private paintCells({ context, palette, weights }: Scene, map: WeightMap): void {
    const { rows, columns } = map;
    const [width, height] = [map.width / columns, map.height / rows];
    const values = Array.from({ length: rows * columns }, (_, cell) =>
      weights.at(this.address(map, Math.floor(cell / columns), cell % columns)),
    );
    // Wide layers have small weights, so each map has its own scale.
    const typical = values.reduce((sum, value) => sum + Math.abs(value) / values.length, 0) || 1;
    for (const [look, sign, inset] of [
      [POSITIVE, 1, 0.5],
      [NEGATIVE, -1, 0.28 * height],
    ] as const) {
      context.fillStyle = palette.colors[look.color];
      values.forEach((value, cell) => {
        if (Math.sign(value) !== sign) return;
        const top = map.top + height * Math.floor(cell / columns) + inset;
        context.globalAlpha = Math.min(1, 0.08 + Math.abs(value) / (2.2 * typical));
        context.fillRect(
          map.left + width * (cell % columns) + 0.5,
          top,
          width - 1,
          height - 2 * inset,
        );
      });
    }
    context.globalAlpha = 1;
  }

  private paintFrame(scene: Scene, map: WeightMap): void {
    const { context, palette, marked } = scene;
    const { info, language, em } = this.frame;
    const { left, top, width, height, rows, columns, target } = map;
    const [inputs, neurons] = info.problem.sizes.slice(target.layer);
    Object.assign(context, { strokeStyle: palette.colors.border, lineWidth: 1 });
    context.strokeRect(left - 1, top - 1, width + 2, height + 2);
    if (marked?.layer === target.layer) {
      const row = Math.min(rows - 1, Math.ceil((marked.neuron * rows) / neurons));
      Object.assign(context, { strokeStyle: palette.colors.accent, lineWidth: 2 });
      context.strokeRect(left - 1, top + (height * row) / rows, width + 2, height / rows);
    }
    const shape = `${formatCount(neurons)} × ${formatCount(inputs)}`;
    const sampled = rows < neurons || columns <= inputs ? `, ${texts[language].sampled}` : "";
    const [x, room] = [left + width / 2, Math.max(width + em, 7 * em)];
    paintText(scene, map.label, [x, top + height + 0.9 * em], room, "text");
    paintText(scene, shape + sampled, [x, top + height + 2 * em], room);
  }
}
