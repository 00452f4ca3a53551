import type { CsvCell } from "../../lib/table/csv";

/** Saves content as a file in the user's downloads. */
export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads the address after this task has ended.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The CSV writer is fetched on first use. */
export async function downloadCsv(name: string, rows: CsvCell[][]): Promise<void> {
  const { toCsv } = await import("../../lib/table/csv");
  download(name, toCsv(rows), "text/csv");
}
