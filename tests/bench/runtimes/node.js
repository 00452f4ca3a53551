// Runs each section in a process of its own, so that none inherits another's heap or JIT state.
import { fork } from "node:child_process";

export function startNode() {
  return {
    title: `Node ${process.versions.node}`,
    run: (name, options) =>
      new Promise((resolve, reject) => {
        const script = new URL("node-section.js", import.meta.url);
        fork(script, [name, JSON.stringify(options)], { execArgv: ["--expose-gc"] })
          .on("message", resolve)
          .on("close", () => reject(new Error(`The section "${name}" failed.`)));
      }),
    close() {},
  };
}
