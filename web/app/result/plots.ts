import { weightCount } from "../../lib/experiment/weights";
import type { Axis, Grid } from "../../lib/run/types";
import { plainName } from "../names/names";
import { along, paintAll, paintContour, paintShades, unsquashed } from "../plot/field";
import type { Painter, Plot, Series } from "../plot/types";
import { formatNumber } from "../ui/format";
import type { Language } from "../ui/texts";
import type { RunInfo } from "../worker/protocol";
import { classLook, classNames, PART_LOOKS, type Place, type Sample, scatter } from "./samples";
import { texts } from "./texts";

export interface Scene {
  info: RunInfo;
  language: Language;
  samples: Sample[];
  /** The outputs over `gridOf(info)`. */
  map: Float64Array[];
  hardBoundary?: boolean;
}

export type Drawing = Omit<Plot, "summary"> & { heading: string };

/** Each cell costs a forward pass, so a very large network gets a coarser map. */
const mapSide = ({ problem }: RunInfo): number => (weightCount(problem.sizes) > 50_000 ? 24 : 72);

/** The grid that covers the result plot; none for more than two inputs. */
export function gridOf(info: RunInfo, line = 300, side = mapSide(info)): Grid | undefined {
  const { inputCount, view } = info;
  const axis = ([from, to]: number[], count: number): Axis => ({ from, to, count });
  if (inputCount === 1) return [axis(view.x, line)];
  return inputCount === 2 ? [axis(view.x, side), axis(view.y, side)] : undefined;
}

function byPart({ samples, language }: Scene, place: Place): Series[] {
  return (["train", "validation", "test"] as const).flatMap((part) => {
    const own = samples.filter((sample) => sample.part === part);
    const { color, marker } = PART_LOOKS[part];
    const label =
      own.length === samples.length ? texts[language].target : plainName("part", part, language);
    const look = { label, marker, color: part === "train" ? "muted" : color, weight: 0.9 } as const;
    return own.length ? [scatter({ ...look, opacity: 0.8 }, own, place)] : [];
  });
}

function byClass({ info, samples, language }: Scene, place: Place): Series[] {
  const classes = classNames(info.problem).map((label, index) => {
    const own = samples.filter(({ actual }) => actual === index);
    const look = { label: index < 12 ? label : "", ...classLook(index) };
    return scatter(look, own, place);
  });
  const wrong = samples.filter((sample) => sample.wrong);
  const label = texts[language].misclassified;
  return [
    scatter({ label, color: "red", marker: "cross", weight: 1.15 }, wrong, place),
    ...classes,
  ];
}

function curve(scene: Scene, [axis]: Grid): Drawing {
  const { problem, view } = scene.info;
  const t = texts[scene.language];
  const x = Array.from({ length: axis.count }, (_, i) => along(axis, i));
  const single = scene.map.length === 1;
  const lines = scene.map.map((y, output): Series => {
    const label = single ? t.output : problem.outputNames[output];
    const color = single ? "accent" : classLook(output).color;
    return { label, color, line: "solid", weight: 1.4, x, y };
  });
  const labels = problem.task === "labels";
  let points: Series[];
  if (problem.task !== "regression") {
    points = byClass(scene, (s) => [s.inputs[0], labels ? 1 : s.targets[0]]);
  } else if (single) {
    points = byPart(scene, (s) => [s.inputs[0], s.targets[0]]);
  } else {
    points = problem.outputNames.map((label, k) =>
      scatter({ label, ...classLook(k) }, scene.samples, (s) => [s.inputs[0], s.targets[k]]),
    );
  }
  const name = single ? problem.outputNames[0] : t.output;
  return {
    heading: t.fit,
    x: { label: problem.inputNames[0], range: view.x },
    y: { label: labels ? t.probability : name, range: view.y },
    series: [...lines, ...points],
  };
}

/** For each class, by how much its output leads the best other one. */
function leads(map: Float64Array[]): Float64Array[] {
  if (map.length === 1) return [map[0].map((value) => -value), map[0]];
  const result = map.map((values) => new Float64Array(values.length));
  for (let cell = 0; cell < map[0].length; cell++) {
    let [best, second] = [-Infinity, -Infinity];
    for (const values of map) {
      second = Math.max(second, Math.min(best, values[cell]));
      best = Math.max(best, values[cell]);
    }
    map.forEach((values, k) => {
      result[k][cell] = values[cell] - (values[cell] === best ? second : best);
    });
  }
  return result;
}

function paintClasses(x: Axis, y: Axis, { map, hardBoundary }: Scene): Painter {
  const margins = leads(map);
  const colors = margins.map((_, index) => classLook(index).color);
  const shades = paintShades(x, y, (cell) => {
    const winner = margins.findIndex((margin) => margin[cell] > 0);
    if (winner < 0) return ["muted", 0];
    const certainty = hardBoundary ? 1 : Math.min(1, margins[winner][cell]);
    return [colors[winner], 0.03 + 0.2 * certainty];
  });
  return paintAll([
    shades,
    ...margins.slice(1).map((margin) => paintContour(x, y, unsquashed(margin))),
  ]);
}

/** On a plane, colour and shape show the target, so a ring marks a point as held out for testing. */
function testRings({ samples, language }: Scene, place: Place): Series[] {
  const held = samples.filter(({ part }) => part === "test");
  const label = plainName("part", "test", language);
  return held.length
    ? [scatter({ label, color: "text", marker: "ring", opacity: 0.55 }, held, place)]
    : [];
}

function plane(scene: Scene, x: Axis, y: Axis): Drawing {
  const { problem, view, targets } = scene.info;
  const t = texts[scene.language];
  const place: Place = ({ inputs }) => [inputs[0], inputs[1]];
  const axes = {
    x: { label: problem.inputNames[0], range: view.x },
    y: { label: problem.inputNames[1], range: view.y },
    field: {
      x,
      y,
      layers: scene.map.map((values, k) => ({
        label: `${t.output} (${problem.outputNames[k]})`,
        values,
      })),
    },
  };
  if (problem.task !== "regression") {
    const under = paintClasses(x, y, scene);
    return {
      heading: t.map,
      ...axes,
      series: [...byClass(scene, place), ...testRings(scene, place)],
      under,
    };
  }
  const [values] = scene.map;
  const level = targets[0] / 2 + targets[1] / 2;
  const reach = targets[1] - level || 1;
  const shades = paintShades(x, y, (cell) => [
    values[cell] > level ? "blue" : "orange",
    0.45 * Math.min(1, Math.abs(values[cell] - level) / reach),
  ]);
  const high = scene.samples.filter((sample) => sample.targets[0] > level);
  const low = scene.samples.filter((sample) => sample.targets[0] <= level);
  const middle = formatNumber(level);
  return {
    heading: t.surface,
    ...axes,
    series: [
      scatter({ label: t.above(middle), color: "blue", marker: "circle" }, high, place),
      scatter({ label: t.below(middle), color: "orange", marker: "triangle" }, low, place),
      ...testRings(scene, place),
    ],
    under: paintAll([shades, paintContour(x, y, values, { level, weight: 0.5 })]),
  };
}

function againstActual(scene: Scene): Drawing {
  const { problem, targets } = scene.info;
  const t = texts[scene.language];
  if (problem.task !== "regression") {
    const own: Place = ({ row, outputs, targets, actual = 0 }) => [
      row + 1,
      problem.task === "signs" ? outputs[0] * targets[0] : outputs[actual],
    ];
    return {
      heading: t.scatter,
      x: { label: t.sample, whole: true },
      y: { label: t.ownClass },
      series: byClass(scene, own),
    };
  }
  const points =
    problem.outputNames.length === 1
      ? byPart(scene, (s) => [s.targets[0], s.outputs[0]])
      : problem.outputNames.map((label, k) =>
          scatter({ label, ...classLook(k) }, scene.samples, (s) => [s.targets[k], s.outputs[k]]),
        );
  const margin = targets[1] * 0.1 - targets[0] * 0.1 || 1;
  const range: [number, number] = [targets[0] - margin, targets[1] + margin];
  return {
    heading: t.scatter,
    x: { label: t.actual, range },
    y: { label: t.predicted, range },
    series: [...points, { label: t.perfect, color: "accent", line: "dashed", x: range, y: range }],
  };
}

/** The plot that suits the problem. */
export function resultPlot(scene: Scene): Drawing {
  const grid = gridOf(scene.info);
  const { task, outputNames } = scene.info.problem;
  if (grid?.length === 1) return curve(scene, grid);
  if (grid && (task !== "regression" || outputNames.length === 1)) return plane(scene, ...grid);
  return againstActual(scene);
}
