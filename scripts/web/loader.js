// Runs in the browser, at the end of the main script: scripts/web/classic.js copies it there.

/**
 * Starts the app from CommonJS chunks, fetching each lazy one as a classic script.
 * @param {Record<string, Function>} chunks those that have arrived, by file name
 * @param {Record<string, string[]>} needs the lazy files that each lazy entry needs, itself included
 * @param {string} entry
 */
export function startApp(chunks, needs, entry) {
  // Each pasted snippet brings its own script tag.
  if (customElements.get("backprop-lab")) return;
  const mainScript = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  const modules = new Map();
  const requests = new Map();

  /** @param {string} base64 a gzipped part, as the single file holds it */
  async function unpack(base64) {
    const { body } = await fetch(`data:;base64,${base64}`);
    const script = document.createElement("script");
    script.text = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).text();
    document.head.appendChild(script).remove();
  }

  /** @param {string} file */
  function request(file) {
    const packed = document.querySelector(`script[data-part="${file}"]`);
    if (packed) return unpack(packed.textContent);
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = new URL(`parts/${file}`, mainScript?.src || document.baseURI).href;
      script.nonce = mainScript?.nonce ?? "";
      script.onload = script.onerror = () => {
        script.remove();
        if (chunks[file]) return resolve(file);
        // Forgotten, so that the next attempt asks again.
        requests.delete(file);
        reject(new Error(`Could not load ${script.src}. Check the connection and try again.`));
      };
      document.head.append(script);
    });
  }

  /** @param {string} path */
  function require(path) {
    const file = path.replace("./", "");
    if (!modules.has(file)) {
      modules.set(file, { exports: {} });
      chunks[file](require, modules.get(file), modules.get(file).exports);
    }
    return modules.get(file).exports;
  }

  /** @param {string} file */
  require.prepare = (file) => {
    const missing = needs[file].filter((each) => !chunks[each]);
    for (const each of missing) if (!requests.has(each)) requests.set(each, request(each));
    return Promise.all(missing.map((each) => requests.get(each)));
  };

  require(entry);
}
