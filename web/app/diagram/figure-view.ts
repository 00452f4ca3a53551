import { css, html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { readPalette } from "../plot/palette";
import { Size } from "../ui/size";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import type { RunInfo } from "../worker/protocol";
import type { Figure, Frame, Scene, Spot } from "./figure";
import { sameNeuron, type Target } from "./neurons";
import { texts } from "./texts";

const ARROWS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Paints a figure on a canvas, and tells what the pointer or the keyboard is at. */
@customElement("bp-figure")
export class FigureView extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host,
      div {
        position: relative;
        height: 100%;
      }
      canvas {
        position: absolute;
        width: 100%;
        height: 100%;
      }
      .pointing {
        cursor: pointer;
      }
      button,
      button:hover:enabled {
        position: absolute;
        min-height: 0;
        padding: 0;
        border: 0;
        background: none;
        outline-offset: 3px;
      }
    `,
  ];

  @property({ attribute: false }) form!: new (frame: Frame) => Figure;
  /** Given with the scene: the lab's own may already describe the next run. */
  @property({ attribute: false }) info!: RunInfo;
  @property({ attribute: false }) scene!: Omit<Scene, "context" | "palette">;
  onPoint: (target?: Target) => void = () => undefined;
  onSelect: (target?: Target) => void = () => undefined;
  @query("canvas", true) private canvas!: HTMLCanvasElement;
  private readonly size = new Size(this);
  private laidOut?: { frame: Frame; figure: Figure };
  /** The one neuron that Tab stops at; the arrow keys reach the others. */
  private tabStop?: Target;

  focusOn(target: Target): void {
    const spots = this.laidOut?.figure.spots.flat() ?? [];
    const index = spots.findLastIndex(
      ({ target: { layer, neuron } }) => layer === target.layer && neuron <= target.neuron,
    );
    this.renderRoot.querySelectorAll("button")[index]?.focus({ preventScroll: true });
  }

  /** Paints at `pixelRatio` pixels to a pixel of the page. */
  paintOn(canvas: HTMLCanvasElement, pixelRatio: number): void {
    if (!this.laidOut) return;
    const { frame, figure } = this.laidOut;
    const [width, height] = [frame.width, frame.height].map((size) =>
      Math.round(size * pixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d")!;
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.clearRect(0, 0, frame.width + 1, frame.height + 1);
    figure.paint({ ...this.scene, context, palette: readPalette(this) });
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { width, height } = this.size;
    const wanted = { info: this.info, language: this.language, width, height };
    const current = Object.entries(wanted).every(
      ([key, value]) => this.laidOut?.frame[key as keyof Frame] === value,
    );
    if (current && !changed.has("form")) return;
    const frame = { ...wanted, em: readPalette(this).fontSize };
    this.laidOut = width > 0 && height > 0 ? { frame, figure: new this.form(frame) } : undefined;
  }

  override render(): TemplateResult {
    const spots = this.laidOut?.figure.spots.flat() ?? [];
    const tabStop = spots.find(({ target }) => sameNeuron(target, this.tabStop)) ?? spots.at(-1);
    const summary = texts[this.language].summary(
      this.scene.weights.sizes.join("-"),
      this.info.settings.network.activations,
    );
    return html`<div
      @pointermove=${this.onMove}
      @pointerleave=${() => this.onPoint()}
      @click=${(event: MouseEvent) => event.detail > 0 && this.onSelect(this.targetOf(event))}
    >
      <canvas role="img" aria-label=${summary}></canvas>
      ${spots.map((spot) => this.button(spot, spot === tabStop))}
    </div>`;
  }

  protected override updated(): void {
    this.paintOn(this.canvas, devicePixelRatio);
  }

  private button(
    { target, label, left, top, width, height }: Spot,
    tabStop: boolean,
  ): TemplateResult {
    return html`<button
      aria-label=${label}
      tabindex=${tabStop ? 0 : -1}
      .style=${`left:${left}px;top:${top}px;width:${width}px;height:${height}px`}
      @focus=${(event: Event) => {
        this.tabStop = target;
        if ((event.target as Element).matches(":focus-visible")) this.onPoint(target);
      }}
      @blur=${() => this.onPoint()}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, target)}
      @click=${(event: MouseEvent) => event.detail === 0 && this.onSelect(target)}
    ></button>`;
  }

  private targetOf({ clientX, clientY }: MouseEvent): Target | undefined {
    const { left, top } = this.getBoundingClientRect();
    return this.laidOut?.figure.at(clientX - left, clientY - top);
  }

  private onMove(event: PointerEvent): void {
    if (event.pointerType === "touch") return;
    const target = this.targetOf(event);
    (event.currentTarget as Element).classList.toggle("pointing", target !== undefined);
    this.onPoint(target);
  }

  private onKey(event: KeyboardEvent, { layer, neuron }: Target): void {
    const [columns, rows] = ARROWS[event.key] ?? [];
    if (columns === undefined) return;
    event.preventDefault();
    this.focusOn({ layer: layer + columns, neuron: neuron + rows });
  }
}
