/**
 * Work that is too private or too large for the address, kept in this browser. Each set of data has
 * a group of keys: GROUP describes it, GROUP/PART holds a table once, and GROUP.STATE holds one
 * state of the settings. Only the page load that made a STATE writes to it, so tabs never clash.
 */
import { createStore, delMany, get, getMany, keys, setMany } from "idb-keyval";
import type { Data, Experiment } from "../../lib/experiment/types";
import { SavedError } from "../../lib/saved";
import { fileNames } from "./file-names";

const VERSION = 1;
const BULKY_FIELDS = ["table", "test", "inputs", "targets"];

export interface ShelvedData {
  /** The id of the latest state. */
  id: string;
  savedAt: number;
  fileName?: string;
  columns: string[];
  rows: number;
}

interface StoredState {
  version: number;
  /** Without the bulky fields of its data. */
  experiment: Experiment;
  /** The key of each of those, and the file that it came from. */
  parts: [field: string, key: string, fileName?: string][];
}

const store = createStore("backprop-lab", "work");
const objectIds = new WeakMap<object, string>();
/** So that a table still in memory is not read a second time. */
const objects = new Map<string, WeakRef<object>>();
/** What is not in storage, so that this tab can still go back to it. */
const unstored = new Map<string, Experiment>();
/** The groups that the user has removed. Data that is still open must not be written back. */
const removed = new Set<string>();

/** Fires `change` when this tab has stored or removed something. */
export const shelfChanges = new EventTarget();

const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("");
export const groupOf = (key: string): string => key.split(/[./]/)[0];

function idOf(object: object, id = objectIds.get(object) ?? randomId()): string {
  objectIds.set(object, id);
  objects.set(id, new WeakRef(object));
  return id;
}

export function bulkOf({ data = {} as Data }: Experiment): [field: string, value: object][] {
  const fields = new Map<string, object>(Object.entries(data));
  return BULKY_FIELDS.filter((name) => fields.get(name)).map((name) => [name, fields.get(name)!]);
}

export function withoutBulk(experiment: Experiment): Experiment {
  const blanks = Object.fromEntries(bulkOf(experiment).map(([field]) => [field, undefined]));
  return { ...experiment, data: experiment.data && { ...experiment.data, ...blanks } };
}

export function newWorkId(experiment: Experiment): string {
  return `${idOf(bulkOf(experiment)[0]?.[1] ?? store)}.${randomId()}`;
}

/** False when storage is full or denied. */
export async function shelve(id: string, experiment: Experiment): Promise<boolean> {
  const group = groupOf(id);
  const bulk = bulkOf(experiment);
  const state: StoredState = {
    version: VERSION,
    experiment: withoutBulk(experiment),
    parts: bulk.map(([field, value]) => [field, `${group}/${idOf(value)}`, fileNames.get(value)]),
  };
  const summary: ShelvedData = { id, savedAt: Date.now(), ...outline(experiment.data) };
  try {
    const present = new Set(await keys(store));
    if (bulk.length > 0 && removed.has(group)) {
      unstored.set(id, experiment);
      return true;
    }
    const parts = state.parts.map(([, key], i): [string, object] => [key, bulk[i][1]]);
    await setMany(
      [[group, summary], [id, state], ...parts.filter(([key]) => !present.has(key))],
      store,
    );
    unstored.delete(id);
    shelfChanges.dispatchEvent(new Event("change"));
    return true;
  } catch {
    unstored.set(id, experiment);
    return false;
  }
}

/** Undefined for work that this browser does not hold. */
export async function unshelve(id: string): Promise<Experiment | undefined> {
  if (unstored.has(id)) return unstored.get(id);
  const state = await attempt(() => get<StoredState>(id, store));
  if (!state?.version) return undefined;
  if (state.version > VERSION) {
    const message = `This work was kept in format version ${state.version} by a newer Backprop Lab.`;
    throw new SavedError("newer", message, String(state.version));
  }
  const { experiment, parts } = state;
  for (const [field, key, fileName] of parts) {
    const [, part] = key.split("/");
    const value = objects.get(part)?.deref() ?? (await get<object>(key, store));
    if (!value) return undefined;
    idOf(value, part);
    if (fileName) fileNames.set(value, fileName);
    Object.assign(experiment.data!, { [field]: value });
  }
  return experiment;
}

/** The newest first; none where storage is denied. */
export async function shelvedData(): Promise<ShelvedData[]> {
  const summaries = await attempt(async () => {
    const groups = (await keys<string>(store)).filter((key) => key === groupOf(key));
    return (await getMany<ShelvedData>(groups, store)).filter((summary) => summary !== undefined);
  });
  return summaries?.sort((a, b) => b.savedAt - a.savedAt) ?? [];
}

/** Removes a set of data with all its states. */
export async function discard({ id }: ShelvedData): Promise<void> {
  removed.add(groupOf(id));
  const all = await keys<string>(store);
  await delMany(
    all.filter((key) => groupOf(key) === groupOf(id)),
    store,
  );
  shelfChanges.dispatchEvent(new Event("change"));
}

/** Denied storage throws or rejects, depending on the browser. */
async function attempt<T>(read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch {
    return undefined;
  }
}

function outline(data: Data | undefined): Omit<ShelvedData, "id" | "savedAt"> {
  if (!data || "name" in data) return { columns: [], rows: 0 };
  if (!("table" in data)) return { columns: data.inputNames ?? [], rows: data.inputs.length };
  const { columns } = data.table;
  return {
    fileName: fileNames.get(data.table),
    columns: columns.map(({ name }) => name),
    rows: columns[0].values.length,
  };
}
