import { TableError } from "./messages";

export const MEGABYTE = 1024 * 1024;
export const TABLE_LIMITS = { megabytes: 50, unpackedMegabytes: 300, cells: 5_000_000 } as const;

/** A page calls this with a file's size before it loads the bytes. */
export function checkFileSize(bytes: number): void {
  const { megabytes } = TABLE_LIMITS;
  if (bytes > megabytes * MEGABYTE) throw new TableError("file-too-large", { megabytes });
}

export function checkCellCount(count: number): void {
  const { cells } = TABLE_LIMITS;
  if (count > cells) throw new TableError("too-many-cells", { cells });
}
