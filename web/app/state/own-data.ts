import type { Experiment } from "../../lib/experiment/types";

export function holdsOwnData({ data }: Experiment): boolean {
  return data !== undefined && !("name" in data);
}
