import type { Value } from "../../lib/table/types";
import { formatNumber } from "../ui/format";

export function formatCell(value: Value): string {
  if (typeof value === "string") return value;
  return Number.isSafeInteger(value) ? String(value).replace("-", "−") : formatNumber(value, 6);
}
