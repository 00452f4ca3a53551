/** Keeps the landscape and the paths in step with the playground's run. */
import { patched } from "../../lib/experiment/patch";
import { restarted } from "../../lib/experiment/restart";

import { nestWeights, weightCount, weightIndex } from "../../lib/experiment/weights";
import type { Frame, Landscape, Pair, Path, Plane } from "../../lib/explore/surface";
import { runJob } from "../pool/run-job";
import type { LabView } from "../ui/view";
import type { RunInfo } from "../worker/protocol";
import { axesOf, isExact, trainingsOf } from "./choices";
import { Latest } from "./latest";

const FULL_SIDE = 100;

/** Each cell costs a pass over the data, so large problems get fewer cells. */
function cellsASide({ rows, problem }: RunInfo): number {
  const affordable = Math.sqrt(6e8 / (rows * weightCount(problem.sizes)));
  return Math.round(Math.max(16, Math.min(FULL_SIDE, affordable)));
}

function frameAround(centre: Pair<number>): Frame {
  return {
    centre,
    radius: Math.min(1e6, Math.max(4, ...centre.map((value) => 1.5 * Math.abs(value)))),
  };
}

function holds({ centre, radius }: Frame, place: Pair<number>): boolean {
  return place.every((value, axis) => Math.abs(value - centre[axis]) < 0.9 * radius);
}

export interface Descents {
  start: Pair<number>;
  paths: Map<string, Path>;
}

export class Terrain {
  private readonly surveys: Latest<{ axesKey: string; landscape: Landscape }>;
  private readonly trails: Latest<{ info: RunInfo; path: Path }>;
  private readonly walks: Latest<Descents>;
  /** Where the playground's weights are now. */
  here?: Pair<number>;
  /** Where the methods set out from. */
  start?: Pair<number>;
  /** Multiplies the frame's size. */
  scale = 1;
  private frame?: Frame | Promise<Frame>;
  private info?: RunInfo;
  private axesKey = "";

  constructor(private readonly view: LabView) {
    this.surveys = new Latest(view);
    this.trails = new Latest(view);
    this.walks = new Latest(view);
  }

  /** The old map stays up while a new one is made, unless its axes now mean something else. */
  get landscape(): Landscape | undefined {
    const { value } = this.surveys;
    return value?.axesKey === this.axesKey ? value.landscape : undefined;
  }

  get busy(): boolean {
    return this.surveys.busy || this.trails.busy || this.walks.busy;
  }

  /** The way that the playground's run has come. A slice has none, since it changes on the way. */
  get trail(): Path | undefined {
    const { value } = this.trails;
    return value?.info === this.info ? value?.path : undefined;
  }

  get descents(): Descents | undefined {
    const { value } = this.walks;
    return value?.start === this.start ? value : undefined;
  }

  get error(): string | undefined {
    return this.surveys.error ?? (this.start && this.walks.error);
  }

  /** Starts whatever jobs the run's present weights call for. */
  follow(info: RunInfo, weights: Float64Array): void {
    const { lab } = this.view;
    const { sizes } = info.problem;
    const axes = axesOf(lab, sizes);
    const indexes = axes.map((axis) => weightIndex(axis, sizes, "axes"));
    const here = (this.here = [weights[indexes[0]], weights[indexes[1]]] as Pair<number>);
    const axesKey = `${sizes} ${indexes}`;
    if (info !== this.info || axesKey !== this.axesKey) this.reset(info, axesKey);

    const { experiment, status } = lab;
    const made = experiment.changes?.filter(({ epoch }) => epoch <= status.epoch) ?? [];
    const base = restarted({ ...experiment, changes: made });
    const exact = isExact(sizes);
    const count = cellsASide(info);
    if (exact) {
      this.retrace(info, { experiment: { ...experiment, epoch: status.epoch }, axes });
      this.frame ??= runJob("frameMinimum", { experiment: base, axes });
    } else if (lab.playing && count < FULL_SIDE && this.landscape) {
      return;
    } else if (!this.frame || !holds(this.frame as Frame, here)) {
      this.frame = frameAround(here);
    }

    const plane = (): Plane => ({
      experiment: patched(base, { network: { weights: nestWeights(weights, sizes) } }),
      axes,
    });
    // An exact surface depends on the points alone; a slice on all that has happened.
    const history = exact
      ? JSON.stringify(base.changes)
      : [status.epoch, status.error, made.length];
    const ground = [info, axesKey, String(history)];
    this.survey(this.frame, count, plane, ground);
    if (this.start) this.descend(this.start, plane, ground);
  }

  private retrace(info: RunInfo, plane: Plane): void {
    const { epoch, changes } = plane.experiment;
    this.trails.want([info, epoch, changes?.length], async (signal) => ({
      info,
      path: await runJob("retrace", plane, { signal }),
    }));
  }

  private survey(
    framed: Frame | Promise<Frame>,
    count: number,
    plane: () => Plane,
    ground: unknown[],
  ): void {
    const { axesKey, scale } = this;
    this.surveys.want([...ground, framed, scale], async (signal) => {
      const { centre, radius } = await framed;
      const frame = { centre, radius: radius * scale };
      return {
        axesKey,
        landscape: await runJob("survey", { ...plane(), frame, count }, { signal }),
      };
    });
  }

  private descend(start: Pair<number>, plane: () => Plane, ground: unknown[]): void {
    const trainings = trainingsOf(this.view.lab);
    this.walks.want([...ground, start, JSON.stringify(trainings)], async (signal) => {
      const paths = await runJob("descend", { ...plane(), start, trainings }, { signal });
      return { start, paths: new Map(paths.map((path, i) => [trainings[i].method, path])) };
    });
  }

  private reset(info: RunInfo, axesKey: string): void {
    this.frame = this.start = undefined;
    if (axesKey !== this.axesKey) this.scale = 1;
    this.info = info;
    this.axesKey = axesKey;
  }
}
