import type { Histogram } from "../../lib/run/types";
import { faded } from "../plot/palette";
import type { Painter, Plot, Series } from "../plot/types";
import {
  classLook,
  classNames,
  PART_LOOKS,
  type Sample,
  samplesOf,
  scatter,
} from "../result/samples";
import { formatCount, formatNumber } from "../ui/format";
import { rocClasses, sampleNumber, type Scene } from "./scene";
import { texts } from "./texts";

export type TitledPlot = Plot & { heading: string };

const LINES = ["solid", "dashed", "dash-dot"] as const;

function bySample({ info, index, language }: Scene, samples: Sample[]): TitledPlot {
  const t = texts[language];
  const name = info.problem.outputNames[index];
  const number = ({ row }: Sample): number => sampleNumber(info, row);
  const ordered = [...samples].sort((a, b) => number(a) - number(b));
  const weight = samples.length > 60 ? 0.55 : 0.8;
  return {
    heading: t.bySample,
    x: {
      label: t.sample,
      whole: true,
      range: [number(ordered[0]) - 1, number(ordered.at(-1)!) + 1],
    },
    y: { label: name },
    series: [
      scatter(
        { label: t.predicted, color: "orange", marker: "cross", line: "dashed", weight },
        ordered,
        (s) => [number(s), s.outputs[index]],
      ),
      scatter(
        { label: t.actual, color: "blue", marker: "circle", line: "solid", weight },
        ordered,
        (s) => [number(s), s.targets[index]],
      ),
    ],
    hover: "x",
    summary: t.bySampleSummary(name, formatCount(samples.length)),
  };
}

function againstActual({ part, index, language, metrics }: Scene, samples: Sample[]): TitledPlot {
  const t = texts[language];
  const values = samples.flatMap(({ targets, outputs }) => [targets[index], outputs[index]]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = most * 0.05 - least * 0.05 || 1;
  const range: [number, number] = [least - margin, most + margin];
  const { color, marker } = PART_LOOKS[part];
  return {
    heading: t.againstActual,
    x: { label: t.actual, range },
    y: { label: t.predicted, range },
    series: [
      scatter({ label: "", color, marker }, samples, (s) => [s.targets[index], s.outputs[index]]),
      { label: "", color: "muted", line: "dashed", weight: 0.6, passive: true, x: range, y: range },
    ],
    summary: t.againstSummary(formatNumber(metrics[part]?.outputs[index].r)),
  };
}

function errorHistogram({ part, language }: Scene, { edges, counts }: Histogram): TitledPlot {
  const t = texts[language];
  const { color } = PART_LOOKS[part];
  const bars: Painter = ({ context, palette, x, y }) => {
    context.fillStyle = faded(palette.colors[color], 0.65);
    counts.forEach((count, bin) => {
      const [left, right] = [x(edges[bin]), x(edges[bin + 1])];
      context.fillRect(left + 0.5, y(count), right - left - 1, y(0) - y(count));
    });
  };
  const range: [number, number] = [edges[0], edges[counts.length]];
  const top = Math.max(...counts) * 1.1;
  return {
    heading: t.histogram,
    x: { label: t.error, range },
    y: { label: t.samples, whole: true, range: [0, top] },
    series: [
      // Unseen points at the bars' tops give the values on hover.
      {
        label: "",
        color,
        x: counts.map((_, bin) => edges[bin] / 2 + edges[bin + 1] / 2),
        y: counts,
      },
      {
        label: "",
        color: "muted",
        line: "dashed",
        weight: 0.6,
        passive: true,
        x: [0, 0],
        y: [0, top],
      },
    ],
    under: bars,
    summary: t.histogramSummary(formatNumber(range[0]), formatNumber(range[1])),
  };
}

function roc(scene: Scene): TitledPlot {
  const t = texts[scene.language];
  const names = classNames(scene.info.problem);
  const curves = rocClasses(scene.info, scene).map((k): Series => {
    const { falsePositiveRate, truePositiveRate, area } = scene[`roc${k}`];
    const label = `${names[k]}: AUC ${formatNumber(area)}`;
    const step = Math.ceil(truePositiveRate.length / 1000);
    const thinned = (rates: Float64Array): Float64Array =>
      rates.filter((_, i) => i % step === 0 || i === rates.length - 1);
    return {
      label,
      color: classLook(k).color,
      line: LINES[k % 3],
      x: thinned(falsePositiveRate),
      y: thinned(truePositiveRate),
    };
  });
  return {
    heading: t.roc,
    x: { label: t.falsePositives, range: [-0.03, 1.03] },
    y: { label: t.truePositives, range: [-0.03, 1.03] },
    series: [
      ...curves,
      {
        label: "",
        color: "muted",
        line: "dotted",
        weight: 0.6,
        passive: true,
        x: [0, 1],
        y: [0, 1],
      },
    ],
    summary: t.rocSummary(curves.map(({ label }) => label)),
  };
}

/** Each heading names the rows, so that a copied picture cannot pass for a test result. */
export function resultPlots(scene: Scene): TitledPlot[] {
  const { part, points, histogram, language } = scene;
  const t = texts[language];
  const samples = samplesOf(part, points);
  const plots = histogram
    ? [bySample(scene, samples), againstActual(scene, samples), errorHistogram(scene, histogram)]
    : scene.info.problem.task === "regression"
      ? []
      : [roc(scene)];
  return plots.map((plot) => ({ ...plot, heading: t.titled(plot.heading, t.rowsOf[part]) }));
}
