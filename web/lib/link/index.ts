/**
 * A document in a URL fragment: `#lang=zh&experiment=LENGTH.PACKED`. The key is the document's
 * kind, PACKED is its gzipped JSON in base64url, and LENGTH counts PACKED's characters. The length
 * shows a link that was cut short, and gzip's checksum one that was changed.
 */
import { readSaved, SavedError, stamped, toJson } from "../saved";
import type { Format, SavedDocument } from "../saved";
import { gunzip, gzip } from "./gzip";

export const linkLimits = {
  /** The most JSON that a link may unpack to. */
  unpackedMegabytes: 4,
  /** Chat and mail programs tend to cut longer links, so a file is the better way to share. */
  safeLength: 8000,
} as const;

const mostBytes = linkLimits.unpackedMegabytes * 1e6;

export type LinkOptions = Record<string, string>;

/** A fragment, `#` included. Rejects with a `SavedError` if it could not be opened again. */
export async function packLink(
  format: Format,
  document: object,
  options: LinkOptions = {},
): Promise<string> {
  const json = new TextEncoder().encode(toJson(stamped(format, document)));
  if (json.length > mostBytes) throw tooLarge();
  const packed = toBase64Url(await gzip(json));
  return `#${new URLSearchParams({ ...options, [format.kind]: `${packed.length}.${packed}` })}`;
}

/** Every key of a fragment or a whole link as plain text, without unpacking anything. */
export function linkOptions(link: string): LinkOptions {
  const fragment = link.includes("#") ? link.slice(link.indexOf("#") + 1) : "";
  // Some chat programs escape the separators.
  const plain = fragment.includes("=")
    ? fragment
    : fragment.replace(/%3D|%26/gi, decodeURIComponent);
  return Object.fromEntries(new URLSearchParams(plain.replaceAll("&amp;", "&")));
}

/** The link's document of this format, or null if it has none. Rejects with a `SavedError`. */
export async function unpackLink(format: Format, link: string): Promise<SavedDocument | null> {
  // Mail programs wrap long lines.
  const value = linkOptions(link)[format.kind]?.replace(/\s/g, "");
  if (value === undefined) return null;
  // Punctuation after the link is left out.
  const [, length, rest = ""] = /^(\d*)\.?(.*)/.exec(value)!;
  if (length === "" && rest !== "") throw mangled();
  if (rest.length < Math.max(Number(length), 1)) {
    const message = "The link was cut short. Copy all of it, or ask for the file.";
    throw new SavedError("link-cut", message);
  }
  let json: Uint8Array | null;
  try {
    json = await gunzip(fromBase64Url(rest.slice(0, Number(length))), mostBytes);
  } catch {
    throw mangled();
  }
  if (!json) throw tooLarge();
  return readSaved(format, json);
}

function mangled(): SavedError {
  const message = "The link was changed on its way here. Ask for it again, or for the file.";
  return new SavedError("link-mangled", message);
}

function tooLarge(): SavedError {
  const limit = String(linkLimits.unpackedMegabytes);
  const message = `A link holds at most ${limit} MB unpacked. Use a file for anything larger.`;
  return new SavedError("link-too-large", message, limit);
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
