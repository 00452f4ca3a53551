import type { Data } from "../../lib/experiment/types";

/** Sampled points carry their formula as the target's name, which also labels the plot. */
export const NAME_START = "t = ";

export function formulaOf(data: Data): string | undefined {
  const name = "targets" in data && !("table" in data) ? data.targetNames?.[0] : undefined;
  return name?.startsWith(NAME_START) ? name.slice(NAME_START.length) : undefined;
}
