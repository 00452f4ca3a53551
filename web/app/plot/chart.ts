/** Draws a `Plot` with Chart.js. */
import {
  Chart,
  type ChartDataset,
  type ChartOptions,
  Interaction,
  type InteractionItem,
  type InteractionModeFunction,
  LinearScale,
  LineController,
  LineElement,
  type Plugin,
  type Point,
  PointElement,
  Tooltip,
} from "chart.js";
import { formatCount, formatNumber } from "../ui/format";
import { DASHES, paintMarkers } from "./marks";
import { faded } from "./palette";
import type { Painter, Palette, Plot, PlotAxis, Series } from "./types";

declare module "chart.js" {
  interface InteractionModeMap {
    column: InteractionModeFunction;
  }
}

Chart.register(LineController, LineElement, PointElement, LinearScale, Tooltip);

// Chart.js's own "index" mode needs series that share their x values; a ghost has its own.
Interaction.modes.column = (chart, event): InteractionItem[] => {
  const x = event.x ?? 0;
  return chart.getSortedVisibleDatasetMetas().flatMap(({ data, index: datasetIndex }) => {
    const index = data.findIndex((point) => point.x >= x - 4);
    return index < 0 ? [] : [{ element: data[index], datasetIndex, index }];
  });
};

/** A log axis is a linear one over exponents, which ticks at whole decades over any range. */
const onAxis = (axis: PlotAxis | undefined, value: number): number =>
  axis?.log ? Math.log10(value) : value;
const offAxis = (axis: PlotAxis | undefined, place: number): number =>
  axis?.log ? 10 ** place : place;

function tickText(axis: PlotAxis, place: number): string {
  if (axis.log) return formatNumber(Number(`1e${place}`));
  return axis.whole ? formatCount(place) : formatNumber(place, 6);
}

function scale(axis: PlotAxis, palette: Palette, position: "bottom" | "left" | "right"): object {
  const { colors, fontSize } = palette;
  const font = { family: palette.font, size: Math.round(0.82 * fontSize) };
  const text = axis.hint ? `${axis.label}  ·  ${axis.hint}` : axis.label;
  const [min, max] = axis.range?.map((end) => onAxis(axis, end)) ?? [];
  return {
    ...{ type: "linear", position, min, max },
    title: { display: true, text, color: colors.muted, font, padding: 0 },
    grid: {
      color: faded(colors.border, 0.7),
      drawOnChartArea: position !== "right",
      tickLength: 4,
    },
    border: { color: colors.border },
    ticks: {
      ...{ color: colors.muted, font, maxRotation: 0, maxTicksLimit: 8, includeBounds: false },
      precision: axis.whole || axis.log ? 0 : undefined,
      callback: (place: number) => tickText(axis, place),
    },
    // Fixed margins keep the plot still while the tick labels change.
    afterFit(fitted: { width: number; paddingRight: number }) {
      if (position === "bottom") fitted.paddingRight = 1.4 * fontSize;
      else fitted.width = Math.max(fitted.width, (position === "left" ? 3.9 : 3.2) * fontSize);
    },
  };
}

function dataset(series: Series, plot: Plot, palette: Palette): ChartDataset<"line", Point[]> {
  const { line, weight = 1, opacity = 1, right } = series;
  const color = faded(palette.colors[series.color], opacity);
  const width = palette.lineWidth * weight;
  const finite = (value: number): number => (Number.isFinite(value) ? value : NaN);
  return {
    data: Array.from(series.x, (x, i) => ({
      x: onAxis(plot.x, x),
      y: finite(onAxis(right ? plot.right : plot.y, series.y[i])),
    })),
    yAxisID: right ? "right" : "y",
    showLine: line !== undefined,
    borderColor: color,
    backgroundColor: color,
    borderWidth: width,
    borderDash: DASHES[line ?? "solid"].map((length) => length * width),
    borderJoinStyle: "round",
    pointRadius: 0,
    pointHoverRadius: series.passive ? 0 : 3,
  };
}

function options(plot: Plot, palette: Palette): ChartOptions<"line"> {
  const { colors, font: family } = palette;
  const xText = (place: number | null): string => formatNumber(offAxis(plot.x, place ?? NaN), 4);
  return {
    animation: false,
    responsive: false,
    layout: { autoPadding: false, padding: { top: 4 } },
    interaction: { mode: plot.hover ? "column" : "nearest", intersect: false },
    scales: {
      x: scale(plot.x, palette, "bottom"),
      y: scale(plot.y, palette, "left"),
      ...(plot.right && { right: scale(plot.right, palette, "right") }),
    },
    plugins: {
      tooltip: {
        backgroundColor: faded(colors.text, 0.92),
        ...{ titleColor: colors.surface, bodyColor: colors.surface, boxPadding: 3 },
        ...{ titleFont: { family }, bodyFont: { family } },
        filter: ({ datasetIndex }) => plot.series[datasetIndex]?.passive !== true,
        callbacks: {
          title: ([item]) => item && `${plot.x.label} ${xText(item.parsed.x)}`,
          label({ datasetIndex, parsed }) {
            const { label, right } = plot.series[datasetIndex];
            const value = offAxis(right ? plot.right : plot.y, parsed.y ?? NaN);
            return `${label || plot.y.label}: ${formatNumber(value, 4)}`;
          },
        },
      },
    },
  };
}

export class PlotChart {
  private readonly chart: Chart<"line", Point[]>;
  /** All that the last full update depended on, but for the points. */
  private frame?: string;
  private shown?: { plot: Plot; palette: Palette };

  /** `pixelRatio` is the screen's by default. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly pixelRatio?: number,
  ) {
    const painters: Plugin<"line"> = {
      id: "painters",
      beforeDatasetsDraw: () => this.paint(this.shown?.plot.under),
      afterDatasetDraw: (_, { index }) => {
        const series = this.shown?.plot.series[index];
        if (series?.marker) this.paint((surface) => paintMarkers(surface, series), series.right, 6);
      },
      afterDatasetsDraw: () => this.paint(this.shown?.plot.over),
    };
    this.chart = new Chart(canvas, {
      type: "line",
      data: { datasets: [] },
      options: {
        responsive: false,
        animation: false,
        maintainAspectRatio: false,
        devicePixelRatio: pixelRatio,
      },
      plugins: [painters],
    });
  }

  draw(plot: Plot, palette: Palette, width: number, height: number): void {
    const { chart } = this;
    this.shown = { plot, palette };
    // Chart.js keeps a data set's elements only while the object stays the same.
    chart.data.datasets = plot.series.map((series, i) =>
      Object.assign(chart.data.datasets[i] ?? {}, dataset(series, plot, palette)),
    );
    const ratio = this.pixelRatio ?? devicePixelRatio;
    const looks = plot.series.map(({ x, y, ...look }) => look);
    const frame = JSON.stringify([
      plot.x,
      plot.y,
      plot.right,
      plot.hover,
      looks,
      palette,
      width,
      height,
      ratio,
    ]);
    const fixedAxes = plot.x.range && plot.y.range && (!plot.right || plot.right.range);
    if (fixedAxes && frame === this.frame && !chart.tooltip?.opacity) return this.movePoints();
    this.frame = frame;
    chart.options = {
      ...options(plot, palette),
      maintainAspectRatio: false,
      devicePixelRatio: ratio,
    };
    const sized = chart.width === width && chart.height === height;
    if (!sized || chart.currentDevicePixelRatio !== ratio) chart.resize(width, height);
    chart.update();
  }

  /** The values at a pixel of the canvas; undefined outside the axes, unless `anywhere`. */
  valuesAt(x: number, y: number, anywhere = false): [x: number, y: number] | undefined {
    const { chart, shown } = this;
    if (!shown || !(anywhere || chart.isPointInArea({ x, y }))) return undefined;
    return [
      offAxis(shown.plot.x, chart.scales.x.getValueForPixel(x) ?? NaN),
      offAxis(shown.plot.y, chart.scales.y.getValueForPixel(y) ?? NaN),
    ];
  }

  /** The CSS that lays an element over the room between the axes. */
  areaStyle(): string {
    const { left, top, width, height } = this.chart.chartArea;
    return `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  }

  destroy(): void {
    this.chart.destroy();
  }

  /** Most of a full update goes on options and layout, which training leaves as they are. */
  private movePoints(): void {
    for (const { controller } of this.chart.getSortedVisibleDatasetMetas()) {
      controller.buildOrUpdateElements();
      controller.update("none");
    }
    this.chart.draw();
  }

  private paint(painter: Painter | undefined, right = false, overhang = 0): void {
    if (!painter || !this.shown) return;
    const { plot, palette } = this.shown;
    const { ctx: context, chartArea, scales } = this.chart;
    const { left, top, width, height } = chartArea;
    const [yScale, yAxis] = right ? [scales.right, plot.right] : [scales.y, plot.y];
    context.save();
    context.beginPath();
    context.rect(left - overhang, top - overhang, width + 2 * overhang, height + 2 * overhang);
    context.clip();
    painter({
      context,
      palette,
      x: (value) => scales.x.getPixelForValue(onAxis(plot.x, value)),
      y: (value) => yScale.getPixelForValue(onAxis(yAxis, value)),
    });
    context.restore();
  }
}
