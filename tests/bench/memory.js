/** The Node process's resident bytes, after collecting garbage. */
export function residentBytes() {
  globalThis.gc();
  return process.memoryUsage.rss();
}

export const peakBytes = () => process.resourceUsage().maxRSS * 1024;
