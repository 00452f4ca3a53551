/** Pictures for saving: a heading and a legend over a drawing, sharp enough for print. */
import { PlotChart } from "./chart";
import { DASHES, paintMarkers } from "./marks";
import { PICTURE_SCALE } from "./save";
import type { Palette, Plot, SeriesStyle } from "./types";

type Context = CanvasRenderingContext2D;

function paintKey(
  context: Context,
  palette: Palette,
  key: SeriesStyle,
  x: number,
  y: number,
): void {
  const em = palette.fontSize;
  context.save();
  context.fillStyle = palette.colors.muted;
  context.fillText(key.label, x + 2 * em, y);
  if (key.line) {
    context.globalAlpha = key.opacity ?? 1;
    context.strokeStyle = palette.colors[key.color];
    context.lineWidth = palette.lineWidth;
    context.setLineDash(DASHES[key.line].map((length) => length * palette.lineWidth));
    context.stroke(new Path2D(`M${x} ${y}h${1.6 * em}`));
  }
  paintMarkers(
    { context, palette, x: () => x + 0.8 * em, y: () => y },
    { marker: key.head, ...key, x: [0], y: [0] },
  );
  context.restore();
}

/** `drawing` has `PICTURE_SCALE` pixels to a pixel of the page. */
export function framed(
  drawing: HTMLCanvasElement,
  heading: string,
  keys: SeriesStyle[],
  palette: Palette,
): HTMLCanvasElement {
  const em = palette.fontSize;
  const [width, height] = [drawing.width / PICTURE_SCALE, drawing.height / PICTURE_SCALE];
  const picture = document.createElement("canvas");
  const context = picture.getContext("2d")!;
  const keyFont = `${0.86 * em}px ${palette.font}`;

  context.font = keyFont;
  let [x, y] = [Infinity, 1.4 * em];
  const places = keys.map(({ label }): [number, number] => {
    const room = context.measureText(label).width + 3 * em;
    if (x + room > width + 2 * em) [x, y] = [em, y + 1.5 * em];
    x += room;
    return [x - room, y];
  });

  picture.width = PICTURE_SCALE * (width + 2 * em);
  picture.height = PICTURE_SCALE * (y + height + 2 * em);
  context.fillStyle = palette.colors.surface;
  context.fillRect(0, 0, picture.width, picture.height);
  context.scale(PICTURE_SCALE, PICTURE_SCALE);
  context.textBaseline = "middle";
  context.fillStyle = palette.colors.text;
  context.font = `650 ${em}px ${palette.font}`;
  context.fillText(heading, em, 1.4 * em, width);
  context.font = keyFont;
  keys.forEach((key, i) => paintKey(context, palette, key, ...places[i]));
  context.drawImage(drawing, em, y + em, width, height);
  return picture;
}

export function pictureOf(
  plot: Plot,
  heading: string,
  palette: Palette,
  size: { width: number; height: number },
): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const chart = new PlotChart(canvas, PICTURE_SCALE);
  // A plot from a phone or a flat panel should still do for a report.
  const width = Math.max(size.width, 480);
  chart.draw(
    { ...plot, x: { ...plot.x, hint: undefined } },
    palette,
    width,
    Math.max(size.height, 300),
  );
  const keys = plot.series.filter(({ label }) => label);
  const picture = framed(canvas, heading, keys, palette);
  chart.destroy();
  return picture;
}
