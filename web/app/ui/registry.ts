import { nothing, type TemplateResult } from "lit";
import type { Lab } from "../state/lab";
import type { Translated } from "./texts";

/** A view in a registry. */
export interface Entry {
  /** Fetches the code that `render` needs, when the view is first shown: `() => import("./x")`. */
  load?: () => Promise<unknown>;
  render: (lab: Lab) => TemplateResult | typeof nothing;
}

/** One that the user picks by name. */
export interface NamedEntry extends Entry {
  id: string;
  label: Translated;
}

const loaded = new WeakSet<Entry>();
/** A load that failed stays here, or the failure's banner would start it again without end. */
const asked = new WeakMap<Entry, WeakSet<Lab>>();

/** Lets an entry whose code could not be fetched try again. */
export function retry(entry: Entry): void {
  asked.delete(entry);
}

/** Renders an entry, or nothing until its code has arrived. */
export function show(lab: Lab, entry: Entry | undefined): TemplateResult | typeof nothing {
  if (!entry) return nothing;
  if (!entry.load || loaded.has(entry)) return entry.render(lab);
  const labs = asked.get(entry) ?? new WeakSet();
  if (labs.has(lab)) return nothing;
  asked.set(entry, labs.add(lab));
  entry.load().then(
    () => {
      loaded.add(entry);
      lab.present({});
    },
    (error: Error) => lab.fail(error),
  );
  return nothing;
}
