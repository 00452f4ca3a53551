import { readFileSync } from "node:fs";

/** The file that the page downloads in answer to `action`. */
export async function downloaded(page, action) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = await file.path();
  const bytes = readFileSync(path);
  return { name: file.suggestedFilename(), path, bytes, text: String(bytes) };
}
