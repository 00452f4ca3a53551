import { detect } from "jschardet";
import { TableError } from "../messages";

// Unrestricted, the detector mistakes a short Chinese header for other languages.
const LIKELY = ["utf-8", "utf-16", "utf-16le", "utf-16be", "gb18030", "big5", "windows-1252"];
const SAMPLE_BYTES = 20_000;

/** The bytes near those outside ASCII: among rows of numbers, a few words would be drowned. */
function words(bytes: Uint8Array): Uint8Array {
  const kept: number[] = [];
  for (let at = 0, until = 0; at < bytes.length && kept.length < SAMPLE_BYTES; at++) {
    if (bytes[at + 4] > 127) until = at + 9;
    if (at < Math.max(until, 8)) kept.push(bytes[at]);
  }
  return Uint8Array.from(kept);
}

export function detectEncoding(bytes: Uint8Array): string {
  // Zeros are the mark of UTF-16, where every byte counts.
  const sample = bytes.includes(0) ? bytes : words(bytes);
  const detected = detect(sample, { detectEncodings: LIKELY }).encoding;
  if (!detected) throw new TableError("not-a-table");
  // TextDecoder takes "utf-16" as little-endian whatever the byte-order mark says.
  return bytes[0] === 0xfe ? "utf-16be" : detected.replace(/-sig$|(?<=16)-/i, "");
}
