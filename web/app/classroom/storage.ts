/** What the classroom keeps in this browser, so that a reload loses nothing. */
import { createStore, get, promisifyRequest } from "idb-keyval";
import type { ReactiveControllerHost } from "lit";
import type { Exercise } from "../../lib/classroom/documents";
import type { Experiment } from "../../lib/experiment/types";

export type Draft = Omit<Exercise, "experiment">;

export interface Writing {
  student: string;
  answers: string[];
}

/** A student's records have the id of their exercise. Typing must not rewrite a table each time. */
interface Records {
  exercise: Exercise;
  writing: Writing;
  run: Experiment;
  /** The exercise and the tab that were open last. */
  latest: { id: string; tab: "set" | "do" | "mark" };
  draft: Draft;
  draftRun: Experiment;
  /** The exercise that was last copied or downloaded. */
  published: Exercise;
}

const VERSION = 1;
const store = createStore("backprop-lab-classroom", "records");
/** Serves this visit where storage is full or denied. */
const memory = new Map<string, unknown>();

const keyOf = (name: string, id: string): string => `${VERSION}/${name}/${id}`;

/** Every tab holds the same typed text, or a stale one would write over the others'. */
const TYPED = ["writing", "draft"] as const;
const otherTabs = new BroadcastChannel("backprop-lab-classroom");
otherTabs.onmessage = ({ data }) => memory.set(data.key, data.value);

/** Hands a view what is typed in other tabs. */
export function followOtherTabs<Name extends (typeof TYPED)[number]>(
  view: ReactiveControllerHost,
  name: Name,
  receive: (value: Records[Name]) => unknown,
  id = "",
): void {
  const listener = ({ data }: MessageEvent): unknown =>
    data.key === keyOf(name, id) && receive(data.value);
  view.addController({
    hostConnected: () => otherTabs.addEventListener("message", listener),
    hostDisconnected: () => otherTabs.removeEventListener("message", listener),
  });
}

/** False when the browser refused. */
export async function keep<Name extends keyof Records>(
  name: Name,
  value: Records[Name],
  id = "",
): Promise<boolean> {
  const key = keyOf(name, id);
  memory.set(key, value);
  if (TYPED.some((typed) => typed === name)) otherTabs.postMessage({ key, value });
  try {
    await store("readwrite", (records) => {
      records.put(value, key);
      // Left to commit by itself, the write is lost if the page is reloaded or closed just now.
      records.transaction.commit();
      return promisifyRequest(records.transaction);
    });
    return true;
  } catch {
    return false;
  }
}

export async function recall<Name extends keyof Records>(
  name: Name,
  id = "",
): Promise<Records[Name] | undefined> {
  try {
    return (memory.get(keyOf(name, id)) as Records[Name]) ?? (await get(keyOf(name, id), store));
  } catch {
    return undefined;
  }
}
