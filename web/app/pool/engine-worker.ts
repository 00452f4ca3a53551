import { type Remote, wrap } from "comlink";
import { compileEngine } from "../../lib/engine/binary";
import { ExperimentError } from "../../lib/experiment/error";
import type { Host } from "../worker/host";
import InlineWorker from "../worker/main?worker&inline";

/** The worker ended before it answered. */
export class WorkerLost extends Error {
  constructor(
    readonly crashed: boolean,
    message = "The worker was ended.",
  ) {
    super(message);
  }
}

/** Errors lose their class on the way from a worker. */
function revived(error: Error): Error {
  return "field" in error ? Object.setPrototypeOf(error, ExperimentError.prototype) : error;
}

/** The engine checks for SIMD itself; these are the newest features that the page uses. */
async function checkBrowser(): Promise<void> {
  if ("MathMLElement" in self && CSS.supports("container-type", "size")) return;
  throw Object.assign(new Error("This browser is too old."), { name: "UnsupportedError" });
}

const NO_WORKER = "The worker did not start. A security policy must allow worker-src blob:.";

/** One worker with a started engine. Its requests settle even if it ends. */
export class EngineWorker {
  lost?: WorkerLost;
  /** Called when the worker ends. */
  readonly mourners = new Set<(lost: WorkerLost) => void>();
  private readonly worker = new InlineWorker();
  private readonly host = wrap<Host>(this.worker);
  private readonly started = checkBrowser()
    .then(compileEngine)
    .then((module) => this.host.start(module));

  constructor() {
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(new WorkerLost(true, event.message || NO_WORKER));
    };
  }

  request<T>(send: (host: Remote<Host>) => Promise<T>): Promise<T> {
    if (this.lost) return Promise.reject(this.lost);
    return new Promise<T>((resolve, reject) => {
      this.mourners.add(reject);
      this.started
        .then(() => send(this.host))
        .then(resolve, (error: Error) => {
          // After a trap the engine's memory cannot be trusted.
          if (error.name === "RuntimeError") this.end(new WorkerLost(true, error.message));
          else reject(revived(error));
        })
        .finally(() => this.mourners.delete(reject));
    });
  }

  end(lost = new WorkerLost(false)): void {
    if (this.lost) return;
    this.lost = lost;
    this.worker.terminate();
    for (const mourn of this.mourners) mourn(lost);
    this.mourners.clear();
  }
}
