import type { Slice } from "../state/store";

/** How the result plot shows the data. None of it changes the experiment. */
export interface Display {
  testPoints: boolean;
  /** Each class in one flat colour, where a soft boundary fades with the network's doubt. */
  hardBoundary: boolean;
}

export const display: Slice<Display> = { initial: { testPoints: true, hardBoundary: false } };
