import type { NamedEntry } from "../ui/registry";

/** The tabs under the playground, in order: walkthrough, surface, compare, results. */
export const tools: NamedEntry[] = [];
