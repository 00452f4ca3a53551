import type { WeightAddress } from "../../lib/experiment/types";
import { weightCount } from "../../lib/experiment/weights";
import { formatNumber } from "../ui/format";
import {
  contains,
  type Figure,
  type Frame,
  NEGATIVE,
  paintText,
  POSITIVE,
  type Scene,
  type Spot,
  strength,
} from "./figure";
import { isWeight, neuronName, outputName, sameNeuron, sameTarget, type Target } from "./neurons";
import { texts } from "./texts";
import { paintTile } from "./tiles";

type Point = [x: number, y: number];

interface Edge {
  address: WeightAddress & { input: number };
  from: Point;
  to: Point;
}

/** Whether neurons and connections can still be told apart. */
export function fitsGraph(sizes: number[]): boolean {
  return sizes.length <= 8 && Math.max(...sizes) <= 24 && weightCount(sizes) <= 800;
}

/** A point of the cubic Bézier curve that leaves and arrives level. */
function pointOn({ from, to }: Edge, t: number): Point {
  const across = t * (1.5 - t * (1.5 - t));
  const down = t * t * (3 - 2 * t);
  return [from[0] + (to[0] - from[0]) * across, from[1] + (to[1] - from[1]) * down];
}

function touches({ address }: Edge, target: Target): boolean {
  if (isWeight(target) && target.input !== "bias") return sameTarget(address, target);
  const source = { layer: address.layer - 1, neuron: address.input };
  return sameNeuron(address, target) || sameNeuron(source, target);
}

/** Plain circles leave room for the names of the inputs and outputs beside them, and not above. */
function roomBeside({ info, width, em }: Frame): number {
  return info.inputCount > 2 ? Math.min(6.5 * em, 0.2 * width) : 0;
}

function placeNeurons(frame: Frame): Spot[][] {
  const { info, language, width, height, em } = frame;
  const beside = roomBeside(frame);
  const { sizes } = info.problem;
  const room = Math.max(0, height - 2.1 * em);
  const curves = info.inputCount === 1;
  const largest = Math.min((info.inputCount > 2 ? 2.4 : 7) * em, (0.5 * width) / sizes.length);
  const margin = Math.max(beside + largest / 2 + 2, 2.1 * em);
  return sizes.map((count, column) => {
    const named = !beside && (column === 0 || column === sizes.length - 1);
    const pitch = Math.min(room / count, largest + 6 * em);
    const side = Math.min(
      largest,
      pitch - Math.min(0.4 * pitch, named || count < 5 ? 1.5 * em : 0.2 * pitch),
    );
    // A curve stays readable in a flat tile.
    const across = curves ? Math.min(largest, 2.4 * side) : side;
    const x = margin + ((width - 2 * margin) * column) / (sizes.length - 1);
    return Array.from({ length: count }, (_, neuron) => {
      const target = { layer: column - 1, neuron };
      const top = 0.5 * em + room / 2 + pitch * (neuron - (count - 1) / 2) - side / 2;
      const label = neuronName(target, info, language);
      return { target, label, left: x - across / 2, top, width: across, height: side };
    });
  });
}

/** Neurons that show what they compute, joined by their weights. */
export class Graph implements Figure {
  readonly spots: Spot[][];
  private readonly edges: Edge[];

  constructor(private readonly frame: Frame) {
    this.spots = placeNeurons(frame);
    this.edges = this.spots.slice(1).flatMap((column, layer) =>
      column.flatMap((to, neuron) =>
        this.spots[layer].map((from, input): Edge => ({
          address: { layer, neuron, input },
          from: [from.left + from.width, from.top + from.height / 2],
          to: [to.left, to.top + to.height / 2],
        })),
      ),
    );
  }

  at(x: number, y: number): Target | undefined {
    let target = this.spots.flat().find((spot) => contains(spot, x, y))?.target;
    if (target) return target;
    let nearest = this.frame.em;
    for (const edge of this.edges.filter(({ from, to }) => from[0] <= x && x <= to[0])) {
      for (let t = 0; t <= 1; t += 1 / 64) {
        const point = pointOn(edge, t);
        const distance = Math.hypot(point[0] - x, point[1] - y);
        if (distance < nearest) [nearest, target] = [distance, edge.address];
      }
    }
    return target;
  }

  paint(scene: Scene): void {
    scene.context.save();
    for (const edge of this.edges) this.paintEdge(scene, edge);
    scene.context.restore();
    for (const spot of this.spots.flat()) {
      paintTile(scene, this.frame.info, spot.target, spot, sameNeuron(spot.target, scene.marked));
    }
    this.paintNames(scene);
    this.paintValues(scene);
  }

  private paintEdge({ context, palette, weights, marked }: Scene, edge: Edge): void {
    const { from, to, address } = edge;
    const [weight, cut] = [weights.at(address), weights.isCut(address)];
    const look = weight < 0 ? NEGATIVE : POSITIVE;
    const thickest = palette.lineWidth * (this.edges.length > 24 ? 1.8 : 3.6);
    const usual = cut ? 0.7 : 0.3 + 0.6 * strength(weight);
    context.globalAlpha = marked ? (touches(edge, marked) ? 1 : 0.3 * usual) : usual;
    context.strokeStyle = palette.colors[cut ? "muted" : look.color];
    context.lineWidth = 0.7 + thickest * strength(weight);
    context.setLineDash(cut ? [1.5, 4] : weight < 0 ? [8, 4] : []);
    const middle = (from[0] + to[0]) / 2;
    context.beginPath();
    context.moveTo(...from);
    context.bezierCurveTo(middle, from[1], middle, to[1], ...to);
    context.stroke();
  }

  private paintNames(scene: Scene): void {
    const { info, language, width, height, em } = this.frame;
    const { activations } = info.settings.network;
    const beside = roomBeside(this.frame);
    const lowest = Math.max(...this.spots.flat().map((spot) => spot.top + spot.height));
    const foot = Math.min(height - 0.7 * em, lowest + 3 * em);
    this.spots.forEach((column, index) => {
      const x = column[0].left + column[0].width / 2;
      const room = Math.min(width / this.spots.length, 2 * x, 2 * (width - x));
      const caption = activations[index - 1] ?? texts[language].inputs;
      paintText(scene, caption, [x, foot], room);
      if (index > 0 && index < activations.length) return;
      column.forEach((spot, neuron) => {
        const own = info.problem.outputNames[neuron];
        const name = index > 0 && outputName(own) === own ? own : spot.label;
        if (beside && spot.height + this.gapIn(column) >= 0.9 * em) {
          const middle = index === 0 ? beside / 2 : width - beside / 2;
          paintText(scene, name, [middle, spot.top + spot.height / 2], beside - 4, "text");
        } else if (this.gapIn(column) >= 1.15 * em) {
          paintText(scene, name, [x, spot.top - 0.65 * em], room, "text");
        }
      });
    });
  }

  /** A small network has room for all its numbers; a larger one marks only its cuts. */
  private paintValues(scene: Scene): void {
    const { em, width } = this.frame;
    const { weights } = scene;
    const roomy = this.edges.length <= 12 && width / this.spots.length > 5 * em;
    const text = (address: WeightAddress): string => {
      const value = weights.at(address);
      return formatNumber(Math.abs(value) < 1000 ? +value.toFixed(2) : value, 4);
    };
    for (const edge of this.edges) {
      const { layer } = edge.address;
      // Edges cross in the middle when both of their layers have several neurons.
      const crossing = this.spots[layer].length > 1 && this.spots[layer + 1].length > 1;
      const place = pointOn(edge, crossing ? 0.7 : 0.5);
      if (weights.isCut(edge.address)) paintText(scene, "✕", place, em, "text");
      else if (roomy) paintText(scene, text(edge.address), place, 4 * em, "text");
    }
    for (const column of roomy ? this.spots.slice(1) : []) {
      if (this.gapIn(column) < (column === this.spots.at(-1) ? 2.2 : 1.2) * em) continue;
      for (const { target, left, top, width, height } of column) {
        const bias = `b = ${text({ ...target, input: "bias" })}`;
        paintText(scene, bias, [left + width / 2, top + height + 0.7 * em], 4.4 * em);
      }
    }
  }

  private gapIn([first, second]: Spot[]): number {
    return second ? second.top - first.top - first.height : Infinity;
  }
}
