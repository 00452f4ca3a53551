import type { ReactiveController } from "lit";
import { explain } from "../faults/explain";
import type { Answers, Delivery, Needs, Watcher } from "../state/feed";
import type { RunInfo } from "../worker/protocol";
import type { LabView } from "./view";

/**
 * Keeps a view supplied with the answers of `Run` methods while it is on screen:
 * `new Watch(this, () => ({ weights: ask("weights") }))`. The view needs a box of its own even
 * while `value` is undefined, or it never counts as on screen.
 */
export class Watch<N extends Needs> implements ReactiveController, Watcher {
  private received?: Delivery;
  private visible = false;
  private asked?: string;
  private readonly observer = new IntersectionObserver(
    (entries) => {
      this.visible = entries[entries.length - 1].isIntersecting;
      this.hostUpdated();
    },
    { rootMargin: "200px" },
  );

  constructor(
    private readonly view: LabView,
    private readonly declare: (info: RunInfo) => N | undefined,
  ) {
    view.addController(this);
  }

  /** Always from the run that `lab.info` describes. */
  get value(): Answers<N> | undefined {
    return this.current?.answers as Answers<N> | undefined;
  }

  /** Why there is no value, when a call threw. */
  get error(): string | undefined {
    const message = this.current?.error;
    return message && explain({ message }, this.view.language);
  }

  private get current(): Delivery | undefined {
    return this.received?.about === this.view.lab.info ? this.received : undefined;
  }

  hostConnected(): void {
    this.view.lab.watchers.add(this);
    this.observer.observe(this.view);
  }

  hostDisconnected(): void {
    this.view.lab.watchers.delete(this);
    this.observer.disconnect();
    this.visible = false;
    this.asked = this.received = undefined;
  }

  /** Needs may depend on the view's own state, so each render may change them. */
  hostUpdated(): void {
    const { lab } = this.view;
    if (!this.visible || !lab.info) return;
    if (JSON.stringify(this.declare(lab.info)) !== this.asked) lab.refresh();
  }

  needs(info: RunInfo): N | undefined {
    const needs = this.visible ? this.declare(info) : undefined;
    this.asked = JSON.stringify(needs);
    return needs;
  }

  receive(delivery: Delivery): void {
    const { answers, error } = this.received ?? {};
    if (delivery.answers || answers || delivery.error !== error) this.view.requestUpdate();
    this.received = delivery;
  }
}
