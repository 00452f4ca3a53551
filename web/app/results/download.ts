import type { CsvCell } from "../../lib/table/csv";
import { download } from "../ui/download";

export async function downloadCsv(name: string, rows: CsvCell[][]): Promise<void> {
  const { toCsv } = await import("../../lib/table/csv");
  download(name, toCsv(rows), "text/csv");
}
