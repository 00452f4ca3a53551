/** History entries of the lessons and the classroom, which remember the work that was left. */

/** The last entry of the playground or of My data. */
export interface LeftEntry {
  state: unknown;
  hash: string;
}

export function leftEntry(): LeftEntry | undefined {
  return (history.state as { left?: LeftEntry } | null)?.left;
}

export function pushDetour(fragment: string): void {
  const { hash } = location;
  const left = /[#&](experiment|work)=/.test(hash) ? { state: history.state, hash } : leftEntry();
  history.pushState({ left }, "", fragment);
}
