import { defineConfig } from "vite";

// What the site, the package and the tests share. scripts/web/ adds each build's own entries.
export default defineConfig({
  assetsInclude: ["**/*.wasm.gz"],
  publicDir: false,
  // A page opened from disk may start a classic worker from a Blob, but not a module worker.
  worker: { format: "iife" },
  build: { target: "es2022", reportCompressedSize: false },
});
