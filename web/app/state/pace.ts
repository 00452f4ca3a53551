import type { Pace } from "../worker/protocol";

export const FLAT_OUT: Pace = { base: Infinity, growth: 0 };

/**
 * From slow motion to flat out. A rate that grows with the epoch keeps any run watchable: at the
 * default speed 10 epochs take 1.7 s, 1,000 take 5.6 s and 10,000 take 7.7 s.
 */
export const SPEEDS: Pace[] = [
  { base: 1, growth: 0 },
  { base: 2, growth: 0.15 },
  { base: 2, growth: 0.5 },
  { base: 2, growth: 1.1 },
  { base: 20, growth: 3 },
  FLAT_OUT,
];

export const DEFAULT_SPEED = 3;
