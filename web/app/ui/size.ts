import type { ReactiveController, ReactiveElement } from "lit";

/** The size of a view in pixels. The view renders again when it changes. */
export class Size implements ReactiveController {
  width = 0;
  height = 0;
  private readonly observer = new ResizeObserver(([{ contentRect }]) => {
    this.width = contentRect.width;
    this.height = contentRect.height;
    this.view.requestUpdate();
  });

  constructor(private readonly view: ReactiveElement) {
    view.addController(this);
  }

  hostConnected(): void {
    this.observer.observe(this.view);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
  }
}
