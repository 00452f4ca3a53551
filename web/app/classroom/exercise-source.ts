import { exerciseFormat, parseExercise, type Exercise } from "../../lib/classroom/documents";
import { unpackLink } from "../../lib/link";
import { checkSavedSize, readSaved, SavedError } from "../../lib/saved";

/** From a file, or from a link as text. */
export async function readExercise(source: File | string): Promise<Exercise> {
  if (typeof source !== "string") {
    checkSavedSize(source.size);
    return parseExercise(readSaved(exerciseFormat, new Uint8Array(await source.arrayBuffer())));
  }
  const linked = await unpackLink(exerciseFormat, source);
  if (!linked) throw new SavedError("foreign", "This is not the link of an exercise.");
  return parseExercise(linked);
}

/** A name for a download that every system accepts. */
export function fileName(...parts: string[]): string {
  const safe = parts.map((part) =>
    part
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()
      .slice(0, 40),
  );
  return safe.filter(Boolean).join("-").replaceAll(" ", "-");
}
