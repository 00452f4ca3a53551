import type { Language } from "../ui/texts";

/** `change` is anything but a new snapshot, which is `frame`. The others come besides. */
export type LabEvent = "change" | "frame" | "stop" | "task" | "error";

export interface Presentation {
  language: Language;
  theme: "auto" | "light" | "dark";
  projector: boolean;
  /** Shows the rare settings without their fold. */
  unfolded: boolean;
  /** The id of the top-level section shown. */
  section: string;
  /** The id of the tool tab that is open. */
  tool: string | null;
  /** Ids of controls and panels. An id also covers those that extend it with a dot. */
  hidden: ReadonlySet<string>;
  locked: ReadonlySet<string>;
  /** What a figure's attributes ask for. It holds whatever a lesson sets above. */
  authored: {
    hidden: ReadonlySet<string>;
    locked: ReadonlySet<string>;
    /** When given, the only settings that are shown. */
    settings?: ReadonlySet<string>;
  };
}

function covers(ids: ReadonlySet<string>, id: string): boolean {
  return [...ids].some((entry) => id === entry || id.startsWith(`${entry}.`));
}

const SETTING = /^(data|network|training)\b/;

/** Whether the id is listed, or is the group of one that is. */
function leadsTo(id: string, listed: ReadonlySet<string>): boolean {
  return covers(listed, id) || [...listed].some((entry) => entry.startsWith(`${id}.`));
}

/** State that a feature shares between its views. Declare one a feature, at module level. */
export interface Slice<T> {
  initial: T;
}

/** How one element is presented, and who is listening. */
export class Store {
  /** True for the full page, which alone may touch the URL, storage and global keys. */
  ownsPage = false;
  presentation: Readonly<Presentation> = {
    language: "en",
    theme: "auto",
    projector: false,
    unfolded: false,
    section: "playground",
    tool: null,
    hidden: new Set(),
    locked: new Set(),
    authored: { hidden: new Set(), locked: new Set() },
  };
  private readonly slices = new Map<Slice<unknown>, unknown>();
  private readonly listeners = new Set<(event: LabEvent) => void>();

  /** Returns the function that ends the subscription. */
  subscribe(listener: (event: LabEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  present(change: Partial<Presentation>): void {
    this.presentation = { ...this.presentation, ...change };
    this.emit("change");
  }

  isHidden(id: string): boolean {
    const { hidden, authored } = this.presentation;
    const unlisted = authored.settings && SETTING.test(id) && !leadsTo(id, authored.settings);
    return unlisted || covers(hidden, id) || covers(authored.hidden, id);
  }

  isLocked(id: string): boolean {
    const { locked, authored } = this.presentation;
    return covers(locked, id) || covers(authored.locked, id);
  }

  /** Whether the user may change what the control sets. */
  isOpen(id: string): boolean {
    return !this.isHidden(id) && !this.isLocked(id);
  }

  get<T>(slice: Slice<T>): T {
    return this.slices.has(slice) ? (this.slices.get(slice) as T) : slice.initial;
  }

  set<T>(slice: Slice<T>, value: T): void {
    this.slices.set(slice, value);
    this.emit("change");
  }

  protected emit(event: LabEvent): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}
