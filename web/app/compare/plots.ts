import type { Standing } from "../../lib/explore/race";
import type { Summary } from "../../lib/run/types";
import { decades } from "../curve/ranges";
import { rivalLook } from "../plot/rivals";
import type { Painter, Plot, Series } from "../plot/types";
import type { Language } from "../ui/texts";
import type { Entrant, Race } from "./race";
import { texts } from "./texts";

/** More bands than this hide each other, so then only the one pointed at is shaded. */
const MOST_BANDS = 5;

export type Measure = "byEpoch" | "bySeconds";

interface Band {
  index: number;
  x: number[];
  errors: Summary[];
}

/** A browser's clock is too coarse to time one epoch, so the median run's time is shared out evenly. */
function millisecondsAnEpoch({ seconds, curve }: Standing): number {
  return (1000 * (seconds.median || seconds.mean)) / curve[curve.length - 1].epoch;
}

function paintBands(bands: Band[]): Painter {
  return ({ context, palette, x: across, y }) => {
    const up = (error: number): number => y(Math.max(error, 1e-300));
    context.globalAlpha = 0.13;
    for (const { x, errors, index } of bands) {
      context.beginPath();
      x.forEach((mark, i) => context.lineTo(across(mark), up(errors[i].upperQuartile)));
      for (let i = x.length - 1; i >= 0; i--)
        context.lineTo(across(x[i]), up(errors[i].lowerQuartile));
      context.fillStyle = palette.colors[rivalLook(index).color];
      context.fill();
    }
  };
}

/** The median error of each entrant, over a band that holds the middle half of its runs. */
export function racePlot(
  race: Race,
  measure: Measure,
  language: Language,
  pointed?: Entrant,
): Omit<Plot, "summary"> {
  const t = texts[language];
  const { loss, goal } = race.plan;
  const bands = race.entrants.map(({ index, value, standing }) => {
    const unit = standing && measure === "bySeconds" ? millisecondsAnEpoch(standing) : 1;
    const curve = standing && unit > 0 ? standing.curve : [];
    return {
      index,
      value,
      x: curve.map(({ epoch }) => epoch * unit),
      errors: curve.map(({ error }) => error),
    };
  });
  const lines = bands.map(({ index, value, x, errors }): Series => {
    const { color, line, marker: head } = rivalLook(index);
    const opacity = pointed && pointed.index !== index ? 0.2 : 1;
    return { label: value, color, line, head, opacity, x, y: errors.map(({ median }) => median) };
  });
  const heads = lines.map(({ color, opacity, x, y }, index): Series => ({
    ...{ label: "", color, opacity, marker: rivalLook(index).marker, weight: 1.2, passive: true },
    x: Array.from(x).slice(-1),
    y: Array.from(y).slice(-1),
  }));
  const first = Math.min(1, ...bands.flatMap(({ x }) => x.slice(0, 1)));
  const last = Math.max(10 * first, ...bands.flatMap(({ x }) => x.slice(-1)));
  const span: [number, number] = [first / 1.1, 1.3 * last];
  const goalLine: Series[] =
    goal > 0
      ? [
          {
            label: t.goal,
            color: "text",
            line: "dotted",
            weight: 0.5,
            passive: true,
            x: span,
            y: [goal, goal],
          },
        ]
      : [];
  // A run that blows up may leave the plot, or it would flatten all the others.
  const [low, high] = decades([...lines, ...goalLine]);
  const starts = lines.flatMap(({ y }) => (y.length ? y[0] : []));
  const ceiling = 10 ** Math.ceil(Math.log10(Math.max(10 * low, 100 * Math.min(...starts))));
  const shaded = bands.filter(({ index }) =>
    pointed ? index === pointed.index : bands.length <= MOST_BANDS,
  );
  return {
    x: { label: measure === "byEpoch" ? t.epoch : t.time, log: true, range: span },
    y: { label: loss, log: true, range: [low, Math.min(high, ceiling)] },
    series: [...heads, ...lines, ...goalLine],
    under: paintBands(shaded),
  };
}
