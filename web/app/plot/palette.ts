import type { LabView } from "../ui/view";
import { COLORS, type Palette } from "./types";

const lastRead = new WeakMap<LabView, { presentation: object; palette: Palette }>();

/** A canvas cannot use CSS variables, so their values are read from a view. */
export function readPalette(view: LabView): Palette {
  const { presentation, playing } = view.lab;
  const last = lastRead.get(view);
  // Reading makes the browser work out styles at once, which is too slow for every frame.
  if (playing && last?.presentation === presentation) return last.palette;
  const palette = paletteOf(view);
  lastRead.set(view, { presentation, palette });
  return palette;
}

function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const variable = (name: string): string => style.getPropertyValue(`--bp-${name}`).trim();
  return {
    colors: Object.fromEntries(COLORS.map((name) => [name, variable(name)])) as Palette["colors"],
    font: style.fontFamily,
    fontSize: parseFloat(style.fontSize),
    lineWidth: parseFloat(variable("line-width")),
  };
}

type Rgb = [red: number, green: number, blue: number];
const known = new Map<string, Rgb>();

/** The channels of any CSS colour. */
export function rgbOf(color: string): Rgb {
  let rgb = known.get(color);
  if (!rgb) {
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
    known.set(color, (rgb = [red, green, blue]));
  }
  return rgb;
}

export function faded(color: string, opacity: number): string {
  return `rgba(${rgbOf(color).join()},${opacity})`;
}
