import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** An empty folder that lasts as long as the test file, or the `describe` that asks for it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "backprop-lab-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
