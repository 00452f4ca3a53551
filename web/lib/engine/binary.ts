import { gunzipSync } from "fflate";
import dataUrl from "#engine/engine.wasm.gz?inline";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The engine, compiled once. Workers are sent the result, so its bytes are in a bundle once. */
export function compileEngine(): Promise<WebAssembly.Module> {
  return (compiled ??= compile());
}

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  // Ten times quicker than Uint8Array.from, and this delays the first frame.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  try {
    return await WebAssembly.compile(gunzipSync(bytes));
  } catch (cause) {
    const error = new Error(
      "Backprop Lab needs WebAssembly with SIMD and exception handling, which this browser " +
        "lacks or this page's security policy forbids.",
      { cause },
    );
    throw Object.assign(error, { name: "UnsupportedError" });
  }
}
