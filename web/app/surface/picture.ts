import type { WeightAddress } from "../../lib/experiment/types";
import type { Landscape } from "../../lib/explore/surface";
import { neuronName, sourceName } from "../diagram/neurons";
import { along } from "../plot/field";
import type { Spot } from "../plot/pad";
import { rivalLook } from "../plot/rivals";
import type { Plot, Series } from "../plot/types";
import type { Lab } from "../state/lab";
import { formatError, formatNumber } from "../ui/format";
import { isExact, trainingsOf } from "./choices";
import { reliefOf } from "./contours";
import { pathSeries, walked } from "./paths";
import type { Terrain } from "./terrain";
import { texts } from "./texts";

function axisName(lab: Lab, weight: WeightAddress): string {
  const info = lab.info!;
  const { language } = lab.presentation;
  const t = texts[language];
  if (isExact(info.problem.sizes)) return weight.input === "bias" ? t.bias : t.weight;
  return `${sourceName(weight, info, language)} → ${neuronName(weight, info, language)}`;
}

function placeOf({ x, y }: Landscape, cell: number): Spot {
  return [along(x, cell % x.count), along(y, Math.floor(cell / x.count))];
}

function describeCell(landscape: Landscape, cell: number): [place: string, error: string] {
  const place = placeOf(landscape, cell).map((value) => formatNumber(value));
  return [`(${place.join(", ")})`, formatError(landscape.values[cell])];
}

/** The grid's nearest place and its error, so that nothing shown is interpolated. */
export function describeSpot(landscape: Landscape, spot: Spot): [place: string, error: string] {
  const [i, j] = [landscape.x, landscape.y].map(({ from, to, count }, axis) =>
    Math.max(0, Math.min(count - 1, Math.round(((spot[axis] - from) / (to - from)) * (count - 1)))),
  );
  return describeCell(landscape, j * landscape.x.count + i);
}

/** The contours, the playground's own weights, and the methods' paths up to `epoch`, if one is given. */
export function surfacePlot(
  lab: Lab,
  terrain: Terrain,
  landscape: Landscape,
  epoch?: number,
): Plot {
  const t = texts[lab.presentation.language];
  const { x, y, values } = landscape;
  const { here, start, trail, descents } = terrain;
  const relief = reliefOf(landscape);
  const at = (spot?: Spot): Pick<Series, "x" | "y"> => ({
    x: spot?.slice(0, 1) ?? [],
    y: spot?.slice(1) ?? [],
  });
  const nowhere = { x: [], y: [] };

  const rivals = trainingsOf(lab).flatMap(({ method }, index) => {
    if (epoch === undefined) return [];
    const path = descents?.paths.get(method);
    return pathSeries(
      { label: method, ...rivalLook(index) },
      path ? walked(path, epoch, landscape) : nowhere,
    );
  });
  const own = pathSeries(
    { label: "", color: "text", line: "solid", weight: 0.8 },
    trail ? walked(trail, lab.status.epoch, landscape) : nowhere,
  );
  return {
    x: { label: axisName(lab, x.weight), range: [x.from, x.to] },
    y: { label: axisName(lab, y.weight), range: [y.from, y.to] },
    series: [
      { label: t.now, color: "text", marker: "dot", weight: 1.6, ...at(here) },
      { label: "", color: "text", marker: "ring", weight: 1.3, passive: true, ...at(start) },
      ...rivals,
      ...own,
    ],
    under: relief.paint,
    field: { x, y, layers: [{ label: lab.training!.loss, values }] },
    summary: t.summary(...describeCell(landscape, values.indexOf(relief.low))),
  };
}
