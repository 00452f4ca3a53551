import type { Entry } from "../ui/registry";

/** Views at the top of the Data group. */
export const dataSlot: Entry[] = [];

/** Views among its folded options. Each takes the whole width. */
export const foldedDataSlot: Entry[] = [];
