import { css, html, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { Part, PointEdit } from "../../lib/experiment/types";
import { display } from "../data/display";
import { swatch } from "../plot/marks";
import "../plot/pad";
import { type Gesture, type Pad, placed, type Spot } from "../plot/pad";
import type { SeriesStyle } from "../plot/types";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask } from "../worker/protocol";
import { added, type Brush, brushesFor } from "./brushes";
import { texts } from "./texts";
import { pointTool } from "./toggle";

/** In pixels: how near a press must be to a point, and how far apart a drag leaves new ones. */
const REACH = 18;
const SPACING = 16;

interface Drawn {
  part: Part;
  row: number;
  spot: Spot;
  target: Brush["target"];
}

/** Adds, moves and erases points on the result plot. Each stroke is one change of the run. */
@customElement("bp-point-editor")
export class PointEditor extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
      }
      span {
        position: absolute;
        display: flex;
        font-size: 1.5em;
        translate: -50% -50%;
      }
    `,
  ];

  /** What the stroke under way will change. */
  @state() private pending?: { look: SeriesStyle; spots: Spot[] };
  @query("bp-pad") private pad!: Pad;
  private readonly run = new Watch(this, () => ({
    train: ask("points", "train"),
    validation: ask("points", "validation"),
    test: ask("points", "test"),
  }));

  override render(): TemplateResult {
    const { view } = this.lab.info!;
    const tool = this.lab.get(pointTool);
    const { pending } = this;
    return html`<bp-pad
      label=${texts[this.language].pad}
      .style=${tool === "move" ? "--cursor:grab" : ""}
      .view=${view}
      .holds=${tool === "move"}
      .onPress=${(spot: Spot) => this.begin(spot)}
    >
      ${pending?.spots.map((spot) => html`<span .style=${placed(view, spot)}>${swatch(pending.look)}</span>`)}
    </bp-pad>`;
  }

  private begin(spot: Spot): Gesture | undefined {
    const tool = this.lab.get(pointTool);
    if (tool === "move") return this.move(spot);
    return tool === "erase"
      ? this.erase(spot)
      : this.add(spot, brushesFor(this.lab.info!)[tool ?? 0]);
  }

  private add(start: Spot, brush: Brush): Gesture {
    const spots = [start];
    return this.stroke(
      start,
      brush,
      () => added(spots, brush.target),
      (spot) => {
        if (this.pad.distancesFrom(spot)(spots[spots.length - 1]) >= SPACING) spots.push(spot);
        return spots;
      },
    );
  }

  private move(start: Spot): Gesture | undefined {
    const [point] = this.near(this.drawn(), start);
    if (!point) return undefined;
    let to = start;
    const edit = (): PointEdit | undefined =>
      this.pad.distancesFrom(start)(to) === 0
        ? undefined
        : { erase: [point.row], ...added([to], point.target), part: point.part };
    const look = { label: "", color: "accent", marker: "dot" } as const;
    return this.stroke(start, look, edit, (spot) => [point.spot, (to = spot)]);
  }

  private erase(start: Spot): Gesture {
    const points = this.drawn();
    const erased = new Set<Drawn>();
    const edit = (): PointEdit | undefined => {
      // A network needs something to learn from, so the last training point stays.
      const training = points.filter(({ part }) => part === "train");
      if (training.every((point) => erased.has(point))) erased.delete(training[0]);
      return erased.size > 0 ? { erase: [...erased].map(({ row }) => row) } : undefined;
    };
    const look = { label: "", color: "text", marker: "cross" } as const;
    return this.stroke(start, look, edit, (spot) => {
      // A click takes the nearest point alone, and a drag sweeps up all within reach.
      const dragged = this.pad.distancesFrom(start)(spot) > REACH / 3;
      for (const point of this.near(points, spot).slice(0, dragged ? Infinity : 1))
        erased.add(point);
      return [...erased].map((point) => point.spot);
    });
  }

  /** `visit` takes each spot that the stroke passes, and gives those to mark. */
  private stroke(
    start: Spot,
    look: SeriesStyle,
    edit: () => PointEdit | undefined,
    visit: (spot: Spot) => Spot[],
  ): Gesture {
    const { lab } = this;
    const { info } = lab;
    const move = (spot: Spot): unknown => (this.pending = { look, spots: visit(spot) });
    const cancel = (): unknown => (this.pending = undefined);
    const end = (): void => {
      const points = edit();
      cancel();
      if (points && lab.info === info) void lab.change({ points });
    };
    move(start);
    return { move, end, cancel };
  }

  /** The points within reach, nearest first. */
  private near(points: Drawn[], spot: Spot): Drawn[] {
    const distance = this.pad.distancesFrom(spot);
    return points
      .filter((point) => distance(point.spot) <= REACH)
      .sort((a, b) => distance(a.spot) - distance(b.spot));
  }

  private drawn(): Drawn[] {
    const { problem, inputCount } = this.lab.info!;
    const parts: Part[] = ["train", "validation"];
    if (this.lab.get(display).testPoints) parts.push("test");
    return parts.flatMap((part) => {
      if (!this.run.value) return [];
      const { rows, inputs, targets, actual } = this.run.value[part];
      return Array.from(rows, (row, i): Drawn => {
        if (inputCount === 1)
          return { part, row, spot: [inputs[i], targets[i]], target: undefined };
        const target = problem.task === "labels" ? problem.outputNames[actual![i]] : targets[i];
        return { part, row, spot: [inputs[2 * i], inputs[2 * i + 1]], target };
      });
    });
  }
}
