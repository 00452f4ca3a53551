import type { ReactiveController } from "lit";
import { explain } from "../faults/explain";
import { newestOnly } from "../ui/newest";
import type { LabView } from "../ui/view";

type Compute<T> = (signal: AbortSignal) => Promise<T>;

/** The result of a job whose input keeps changing. One runs at a time; closing the view ends it. */
export class Latest<T> implements ReactiveController {
  /** May belong to an earlier key, until the newest one's has arrived. */
  value?: T;
  busy = false;
  private fault?: Error;
  private key?: unknown[];
  private connection = new AbortController();

  constructor(private readonly view: LabView) {
    view.addController(this);
  }

  get error(): string | undefined {
    return this.fault && explain(this.fault, this.view.language);
  }

  hostDisconnected(): void {
    this.connection.abort();
    this.connection = new AbortController();
    this.key = undefined;
  }

  /** Computes anew if any part of `key` differs from the last one's. */
  want(key: unknown[], compute: Compute<T>): void {
    if (this.key?.every((part, i) => part === key[i])) return;
    this.key = key;
    this.busy = true;
    void this.run([compute, this.connection.signal]).then(() => {
      this.busy = false;
      this.view.requestUpdate();
    });
  }

  private readonly run = newestOnly(async ([compute, signal]: [Compute<T>, AbortSignal]) => {
    try {
      [this.value, this.fault] = [await compute(signal), undefined];
    } catch (error) {
      if (!signal.aborted) [this.value, this.fault] = [undefined, error as Error];
    }
    this.view.requestUpdate();
  });
}
