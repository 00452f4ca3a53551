import type { OpenedTable } from "../../../lib/table/types";
import { unpacked } from "./packing";
import type { Reply, Request } from "./serve";

// An inline worker is one script, so each large library has a worker of its own.
const workers = {
  text: () => import("./text-worker?worker&inline"),
  readWorkbook: () => import("./workbook-worker?worker&inline"),
  detectEncoding: () => import("./detecting-worker?worker&inline"),
};

interface Following {
  signal: AbortSignal;
  onProgress: (done: number) => void;
}

/** `readTable`, off the page's thread. */
export async function readInWorker(
  request: Request,
  following: Following,
  kind: keyof typeof workers = "text",
): Promise<OpenedTable> {
  const { signal, onProgress } = following;
  const { default: Reader } = await workers[kind]();
  signal.throwIfAborted();
  const worker = new Reader();
  const reply = await new Promise<Exclude<Reply, { progress: number }>>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason as Error));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      "progress" in data ? onProgress(data.progress) : resolve(data);
    worker.postMessage(request);
  }).finally(() => worker.terminate());

  if ("failure" in reply) throw Object.assign(new Error(), reply.failure);
  if ("table" in reply) return unpacked(reply.table);
  return readInWorker({ ...request, source: reply.source }, following, reply.needs);
}
