/** Saves content as a file in the user's downloads. */
export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads the address after this task has ended.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
