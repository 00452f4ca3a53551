import { EngineWorker } from "./engine-worker";

const MOST_WORKERS = Math.max(1, Math.min(4, (navigator.hardwareConcurrency || 2) - 1));

/** A run's place in a shared worker. */
export interface Seat {
  worker: EngineWorker;
  id: number;
}

/** Each worker, with the labs whose runs it hosts. */
const owners = new Map<EngineWorker, Map<number, object>>();
let lastId = 0;

function chooseWorker(owner: object): EngineWorker {
  const byLoad = [...owners].sort(([, a], [, b]) => a.size - b.size);
  const own = byLoad.find(([, seats]) => [...seats.values()].includes(owner));
  if (own) return own[0];
  if (byLoad.length >= MOST_WORKERS || byLoad[0]?.[1].size === 0) return byLoad[0][0];
  const worker = new EngineWorker();
  owners.set(worker, new Map());
  worker.mourners.add(() => owners.delete(worker));
  return worker;
}

/** An owner's runs share a worker, so that changing a setting never waits for a new one. */
export function takeSeat(owner: object): Seat {
  const seat = { worker: chooseWorker(owner), id: ++lastId };
  owners.get(seat.worker)?.set(seat.id, owner);
  return seat;
}

export function leaveSeat({ worker, id }: Seat): void {
  const seats = owners.get(worker);
  if (!seats?.delete(id)) return;
  // One empty worker stays, ready for the next run.
  if (seats.size === 0 && owners.size > 1) worker.end();
  // A worker that is lost meanwhile has freed the run too.
  else worker.request((host) => host.close(id)).catch(() => undefined);
}
