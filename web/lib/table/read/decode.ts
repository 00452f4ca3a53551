import { TableError } from "../messages";

// Unrestricted, the detector mistakes a short Chinese header for other languages.
const LIKELY = ["utf-8", "utf-16", "utf-16le", "utf-16be", "gb18030", "big5", "windows-1252"];

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new TableError("unknown-encoding", { encoding });
  }
}

export async function decode(
  bytes: Uint8Array,
  encoding?: string,
): Promise<{ text: string; encoding: string }> {
  const decoder = decoderFor(encoding ?? "utf-8");
  const text = decoder.decode(bytes);
  // The detector is a megabyte of code, which UTF-8 does not need.
  if (encoding || !/\ufffd|\0.\0/.test(text)) return { text, encoding: decoder.encoding };
  const { detect } = await import("jschardet");
  const detected = detect(bytes, { detectEncodings: LIKELY }).encoding;
  if (!detected) throw new TableError("not-a-table");
  // TextDecoder takes "utf-16" as little-endian whatever the byte-order mark says.
  return decode(bytes, bytes[0] === 0xfe ? "utf-16be" : detected.replace(/-sig$/i, ""));
}
