import type { Language } from "../ui/texts";

/** `change` is anything but a new snapshot, which is `frame`. `stop` and `error` come besides. */
export type LabEvent = "change" | "frame" | "stop" | "error";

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
}

export function covers(ids: ReadonlySet<string>, id: string): boolean {
  return [...ids].some((entry) => id === entry || id.startsWith(`${entry}.`));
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
    return covers(this.presentation.hidden, id);
  }

  isLocked(id: string): boolean {
    return covers(this.presentation.locked, id);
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
