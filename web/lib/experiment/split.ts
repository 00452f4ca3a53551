import type { Split } from "./types";

/** Whether a split names its rows, and so suits only the data that it was made for. */
export function listsRows({ validation, test }: Split): boolean {
  return Array.isArray(validation) || Array.isArray(test);
}
