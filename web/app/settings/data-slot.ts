import { html } from "lit";
import "../data/opener";
import type { Entry } from "../ui/registry";

/** Views at the top of the Data group. */
export const dataSlot: Entry[] = [{ render: () => html`<bp-data-opener></bp-data-opener>` }];

/** Views among its folded options. Each takes the whole width. */
export const foldedDataSlot: Entry[] = [];
