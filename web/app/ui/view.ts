import { type CSSResultGroup, LitElement, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import type { Lab } from "../state/lab";
import { baseStyles } from "./styles";
import type { Language } from "./texts";

/** A component that follows the lab of the element that it is in, or the one given as `.lab`. */
export class LabView extends LitElement {
  static override styles: CSSResultGroup = baseStyles;

  lab!: Lab;
  /** The id under which this control or panel is hidden or locked. */
  @property({ attribute: "data-control", reflect: true }) control?: string;
  /** Set to render on every snapshot. A `Watch` does so by itself. */
  protected live = false;
  private unsubscribe?: () => void;

  get language(): Language {
    return this.lab.presentation.language;
  }

  protected get locked(): boolean {
    return this.control !== undefined && this.lab.isLocked(this.control);
  }

  override connectedCallback(): void {
    this.lab ??= ((this.getRootNode() as ShadowRoot).host as LabView).lab;
    super.connectedCallback();
    this.unsubscribe = this.lab.subscribe((event) => {
      if (event !== "frame" || this.live) this.requestUpdate();
    });
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unsubscribe?.();
  }

  protected override update(changed: PropertyValues): void {
    if (this.control) this.toggleAttribute("hidden", this.lab.isHidden(this.control));
    super.update(changed);
  }
}
