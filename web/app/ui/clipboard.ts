/** False where the clipboard is closed: on pages served over plain HTTP, and in sandboxed frames. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
