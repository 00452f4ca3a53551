import { css, html, nothing, type TemplateResult } from "lit";
import type { History } from "../../lib/run/types";
import type { PlotView } from "../plot/plot";
import type { Painter } from "../plot/types";
import type { Lab } from "../state/lab";
import { newestOnly } from "../ui/newest";
import type { LabView } from "../ui/view";
import type { RunInfo } from "../worker/protocol";
import { texts } from "./texts";

const CONTROL = "transport.rewind";
/** Pixels that a finger travels sideways before it counts as a drag and not as scrolling. */
const DRAG = 6;

/** The longest history of each run. It outlives the curve, which goes when the section changes. */
const furthest = new WeakMap<RunInfo, { history: History; changes: string }>();

export const lastEpoch = ({ epoch }: History): number => epoch[epoch.length - 1];

/** The history as far as the run has ever gone. A change made after rewinding cuts it short. */
export function furthestHistory(lab: Lab, info: RunInfo, history: History): History {
  const made = lab.experiment.changes ?? [];
  const changes = JSON.stringify([made.length, made.at(-1)]);
  const kept = furthest.get(info);
  if (kept?.changes === changes && lastEpoch(kept.history) > lastEpoch(history))
    return kept.history;
  furthest.set(info, { history, changes });
  return history;
}

export function paintPlayhead(epoch: number): Painter {
  return ({ context, palette, x }) => {
    context.fillStyle = palette.colors.accent;
    context.globalAlpha = 0.55;
    context.fillRect(x(epoch) - 0.75, 0, 1.5, context.canvas.height);
  };
}

export const rewindStyles = css`
  bp-plot.rewinds {
    cursor: ew-resize;
    touch-action: pan-y pinch-zoom;
  }
  bp-plot:has(input:focus-visible) {
    border-radius: 0.3em;
    outline: 2px solid var(--bp-accent);
    outline-offset: 0.3em;
  }
`;

/** Dragging along the error curve, and a slider that does the same for the keyboard. */
export class Rewind {
  /** The furthest epoch that the run has reached. */
  end = 0;
  private drag?: { startX: number; moving: boolean };
  /** The epoch asked for, until the run is there. */
  private wanted?: number;
  private readonly seek = newestOnly((epoch: number) => this.view.lab.seek(epoch));

  constructor(private readonly view: LabView) {}

  get enabled(): boolean {
    const { lab } = this.view;
    return this.end > 0 && !lab.isHidden(CONTROL) && !lab.isLocked(CONTROL);
  }

  slider(): TemplateResult | typeof nothing {
    if (!this.enabled) return nothing;
    return html`<input
      type="range"
      class="unseen"
      data-control=${CONTROL}
      aria-label=${texts[this.view.language].rewind}
      max=${this.end}
      .value=${String(this.wanted ?? this.view.lab.status.epoch)}
      @input=${(event: Event) => this.go((event.target as HTMLInputElement).valueAsNumber)}
    />`;
  }

  /** The listener for all of the plot's pointer events. */
  readonly onPointer = (event: PointerEvent): void => {
    const plot = event.currentTarget as PlotView;
    const { type, clientX } = event;
    if (type === "pointerdown") {
      const onCurve = event.composedPath()[0] instanceof HTMLCanvasElement && plot.valuesAt(event);
      if (!this.enabled || event.button !== 0 || !onCurve) return;
      this.drag = { startX: clientX, moving: event.pointerType !== "touch" };
      plot.setPointerCapture(event.pointerId);
    }
    const { drag } = this;
    if (!drag) return;
    drag.moving ||= Math.abs(clientX - drag.startX) > DRAG || type === "pointerup";
    const epoch = plot.valuesAt(event, true)?.[0];
    if (drag.moving && type !== "pointercancel" && epoch !== undefined)
      void this.go(Math.round(epoch));
    if (type === "pointerup" || type === "pointercancel") this.drag = undefined;
    if (type === "pointerup") plot.querySelector("input")?.focus({ preventScroll: true });
  };

  private async go(epoch: number): Promise<void> {
    this.wanted = Math.max(0, Math.min(epoch, this.end));
    await this.seek(this.wanted);
    this.wanted = undefined;
    this.view.requestUpdate();
  }
}
