import { proxy } from "comlink";
import type { JobName, jobs } from "../worker/jobs";
import { EngineWorker } from "./engine-worker";

/** How many jobs run at once. The rest wait their turn. */
export const JOB_WORKERS = Math.min(8, navigator.hardwareConcurrency || 2);
const IDLE_MILLISECONDS = 10_000;

type JobOf<N extends JobName> = (typeof jobs)[N];
type ProgressOf<N extends JobName> =
  Parameters<JobOf<N>> extends [unknown, unknown, (progress: infer P) => void] ? P : never;

export interface JobOptions<Progress> {
  /** Aborting rejects the job with the signal's reason, and ends its worker. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const idle: EngineWorker[] = [];
const waiting: (() => void)[] = [];
let running = 0;
let retirement: ReturnType<typeof setTimeout> | undefined;

async function takeTurn(): Promise<void> {
  clearTimeout(retirement);
  if (running < JOB_WORKERS) running++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
}

function passTurn(): void {
  const next = waiting.shift();
  if (next) next();
  else if (--running === 0) {
    retirement = setTimeout(() => idle.splice(0).forEach((w) => w.end()), IDLE_MILLISECONDS);
  }
}

export async function runJob<N extends JobName>(
  name: N,
  input: Parameters<JobOf<N>>[1],
  { signal, onProgress }: JobOptions<ProgressOf<N>> = {},
): Promise<Awaited<ReturnType<JobOf<N>>>> {
  await takeTurn();
  let worker: EngineWorker | undefined;
  const cancel = (): void => worker?.end();
  signal?.addEventListener("abort", cancel);
  try {
    signal?.throwIfAborted();
    worker = idle.pop() ?? new EngineWorker();
    const report = proxy((progress: unknown) => onProgress?.(progress as ProgressOf<N>));
    const output = await worker.request((host) => host.job(name, input, report));
    return output as Awaited<ReturnType<JobOf<N>>>;
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener("abort", cancel);
    if (worker && !worker.lost) idle.push(worker);
    passTurn();
  }
}
