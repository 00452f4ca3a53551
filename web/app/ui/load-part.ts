/**
 * What each script in `parts/` provides. A part adds its own entry to this interface with
 * `declare module`, and calls `providePart`.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Parts {}

// Parts are separate bundles, so they meet the main script on the global object.
const shelf = ((globalThis as { backpropLabParts?: Partial<Parts> }).backpropLabParts ??= {});
const mainScript = document.currentScript as HTMLScriptElement | null;
const loading = new Map<string, Promise<void>>();

export function providePart<N extends keyof Parts>(name: N, part: Parts[N]): void {
  shelf[name] = part;
}

function addScript(file: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL(file, mainScript?.src || document.baseURI).href;
    script.nonce = mainScript?.nonce ?? "";
    script.onload = () => resolve();
    script.onerror = () => {
      loading.delete(file);
      script.remove();
      reject(new Error(`Could not load ${script.src}.`));
    };
    document.head.append(script);
  });
}

/** Loads `parts/<name>.ts` from beside the main script, unless it is there already. */
export async function loadPart<N extends keyof Parts>(name: N): Promise<Parts[N]> {
  const file = `backprop-lab-${String(name)}.js`;
  if (!shelf[name] && !loading.has(file)) loading.set(file, addScript(file));
  await loading.get(file);
  return shelf[name] as Parts[N];
}
