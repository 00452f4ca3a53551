import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { formatNumber } from "../ui/format";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import type { Range } from "../worker/protocol";

export type Spot = [x: number, y: number];
export type View = Record<"x" | "y", Range>;

/** What one press, drag and release does. Spots are in the plot's own units. */
export interface Gesture {
  move?(spot: Spot): void;
  end(spot: Spot): void;
  cancel?(): void;
}

const KEY_STEPS: Partial<Record<string, Spot>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

const clamped = (share: number): number => Math.min(1, Math.max(0, share));

/** How far a spot is across and up the view, each from 0 to 1. */
function sharesOf({ x, y }: View, spot: Spot): Spot {
  return [(spot[0] - x[0]) / (x[1] - x[0]), (spot[1] - y[0]) / (y[1] - y[0])];
}

/** The CSS that puts an element's corner at a spot of the pad. */
export function placed(view: View, spot: Spot): string {
  const [across, up] = sharesOf(view, spot);
  return `left:${100 * across}%;top:${100 * (1 - up)}%`;
}

/** Rounded to well below a pixel, which keeps links short and numbers readable. */
function valueAt([from, to]: Range, share: number): number {
  const places = 3 - Math.floor(Math.log10(to - from));
  return Number((from + share * (to - from)).toFixed(Math.min(100, Math.max(0, places))));
}

/**
 * Lets mouse, finger and keyboard point at a plot with linear axes. It goes in the `overlay` slot
 * of `<bp-plot>`. The arrow keys move a cursor, and Enter or Space presses there.
 */
@customElement("bp-pad")
export class Pad extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host,
      .pad {
        position: absolute;
        inset: 0;
      }
      .pad {
        overflow: hidden;
        cursor: var(--cursor, crosshair);
        pointer-events: auto;
        touch-action: var(--touch-action, none);
        user-select: none;
      }
      .cursor {
        display: none;
        position: absolute;
        width: 1.5em;
        height: 1.5em;
        border: 2px solid var(--bp-text);
        border-radius: 50%;
        outline: 2px solid var(--bp-surface);
        translate: -50% -50%;
      }
      output {
        position: absolute;
        inset: auto 0.3em 0.3em auto;
        padding: 0 0.4em;
        border-radius: 0.4em;
        background: var(--bp-surface);
        opacity: 0;
        pointer-events: none;
      }
      .pad:focus-visible .cursor {
        display: block;
      }
      .pad:is(:hover, :focus-visible) output {
        opacity: 0.92;
      }
    `,
  ];

  @property({ attribute: false }) view!: View;
  /** Says what pressing does, for a screen reader. */
  @property() label = "";
  /** By keyboard, the first Enter presses and the second releases. */
  @property({ type: Boolean }) holds = false;
  onPress: (spot: Spot) => Gesture | undefined = () => undefined;
  /** The words for the spot under the cursor. */
  describe = (spot: Spot): string => spot.map((value) => formatNumber(value)).join(", ");
  @state() private shares: Spot = [0.5, 0.5];
  private gesture?: Gesture;

  private get spot(): Spot {
    return [valueAt(this.view.x, this.shares[0]), valueAt(this.view.y, this.shares[1])];
  }

  /** Measures in pixels. */
  distancesFrom(from: Spot): (to: Spot) => number {
    const { view, clientWidth, clientHeight } = this;
    const a = sharesOf(view, from);
    return (to) => {
      const b = sharesOf(view, to);
      return Math.hypot((a[0] - b[0]) * clientWidth, (a[1] - b[1]) * clientHeight);
    };
  }

  override render(): TemplateResult {
    const focused = this.matches(":focus-within");
    return html`<div
      class="pad"
      role="application"
      tabindex="0"
      aria-label=${this.label}
      @pointerdown=${this.onDown}
      @pointermove=${this.follow}
      @pointerup=${this.release}
      @pointercancel=${this.cancel}
      @blur=${this.cancel}
      @keydown=${this.onKey}
    >
      <slot></slot>
      <div class="cursor" .style=${placed(this.view, this.spot)}></div>
      <output class="note" aria-live=${focused ? nothing : "off"}
        >${this.describe(this.spot)}</output
      >
    </div>`;
  }

  private onDown(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.cancel();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.follow(event);
    this.gesture = this.onPress(this.spot);
  }

  private follow({ clientX, clientY, isPrimary }: PointerEvent): void {
    const { left, bottom, width, height } = this.getBoundingClientRect();
    // The pad has no size until its plot is drawn.
    if (!isPrimary || width === 0 || height === 0) return;
    this.moveTo((clientX - left) / width, (bottom - clientY) / height);
  }

  private onKey(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step) {
      const stride = event.shiftKey ? 0.1 : 0.02;
      this.moveTo(this.shares[0] + stride * step[0], this.shares[1] + stride * step[1]);
    } else if (event.key === "Enter" || event.key === " ") {
      const wasHeld = this.gesture !== undefined;
      this.gesture ??= this.onPress(this.spot);
      if (wasHeld || !this.holds) this.release();
    } else if (event.key === "Escape" && this.gesture) {
      this.cancel();
    } else {
      return;
    }
    // The page's own shortcuts use some of these keys.
    event.stopPropagation();
    event.preventDefault();
  }

  private moveTo(across: number, up: number): void {
    this.shares = [clamped(across), clamped(up)];
    this.gesture?.move?.(this.spot);
  }

  private release(): void {
    this.gesture?.end(this.spot);
    this.gesture = undefined;
  }

  private cancel(): void {
    this.gesture?.cancel?.();
    this.gesture = undefined;
  }
}
