/** The one way to write and read a versioned JSON document. Its own schema is the caller's job. */
import { SavedError } from "./error";
import { endsEarly, toJson } from "./json";

/** A kind of document, with the newest version that this program reads and the one it writes. */
export interface Format {
  kind: string;
  version: number;
}

export type SavedDocument = Record<string, unknown>;

/** Experiments are also written by hand, so they alone have no `kind` and need no `version`. */
export const experimentFormat = { kind: "experiment", version: 1 } as const;

/** Room for the largest table, with every digit of every cell. */
const savedMegabytes = 150;

/** The document with its kind and version. */
export function stamped(format: Format, document: object): SavedDocument {
  const kind = format.kind === experimentFormat.kind ? {} : { kind: format.kind };
  return { ...kind, version: format.version, ...document };
}

export function writeSaved(format: Format, document: object): string {
  return `${toJson(stamped(format, document), "  ")}\n`;
}

/** Call it before reading a file whose size is known. */
export function checkSavedSize(bytes: number): void {
  if (bytes <= savedMegabytes * 1e6) return;
  const message = `The file is larger than ${savedMegabytes} MB.`;
  throw new SavedError("too-large", message, String(savedMegabytes));
}

/** A file's document, if it has one of these formats. Throws a `SavedError` otherwise. */
export function readSaved(formats: Format | Format[], file: Uint8Array | string): SavedDocument {
  checkSavedSize(file.length);
  const document = parse((typeof file === "string" ? file : decode(file)).trim());
  const wanted = [formats].flat();
  const kind = kindOf(document);
  const format = wanted.find((each) => each.kind === kind);
  const names = wanted.map((each) => each.kind).join(" or ");
  if (kind === null) throw new SavedError("foreign", `This is not a Backprop Lab ${names} file.`);
  if (!format) {
    const message = `This is a file of kind "${kind}"; expected ${names}.`;
    throw new SavedError("other-kind", message, kind);
  }
  const { version } = document as SavedDocument;
  if (typeof version === "number" && version > format.version) {
    const message =
      `This ${kind} has format version ${version}, and this Backprop Lab reads up to ` +
      `${format.version}. Open it with a newer one.`;
    throw new SavedError("newer", message, String(version));
  }
  return document as SavedDocument;
}

/** Null for anything that is not one of our documents. */
export function kindOf(document: unknown): string | null {
  if (typeof document !== "object" || document === null) return null;
  const { kind, version, data, preset } = document as SavedDocument;
  const versioned = typeof version === "number";
  if (typeof kind === "string") return versioned ? kind.slice(0, 40) : null;
  return versioned || data !== undefined || preset !== undefined ? experimentFormat.kind : null;
}

function decode(bytes: Uint8Array): string {
  try {
    // With `stream`, a file that ends inside a character is reported as cut off.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new SavedError("encoding", "The file is not UTF-8 text. Save it again as UTF-8.");
  }
}

function parse(text: string): unknown {
  if (text === "") throw new SavedError("empty", "The file is empty.");
  if (!text.startsWith("{")) return null;
  try {
    return JSON.parse(text);
  } catch (cause) {
    if (endsEarly(text)) {
      throw new SavedError("cut-off", "The file is cut off: it ends before its last bracket.");
    }
    const { message } = cause as Error;
    throw new SavedError("syntax", `The file is not valid JSON: ${message}`, message);
  }
}
