import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const host = "127.0.0.1";
const usualPort = 8080;

export async function serveCommand(args: string[]): Promise<void> {
  const { port } = parseArgs({ args, options: { port: { type: "string" } } }).values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) {
    throw new Error(`--port: expected a number up to 65535, got "${port}"`);
  }
  // This file is built into build/package, and the site into dist.
  const site = join(dirname(fileURLToPath(import.meta.url)), "../../dist");
  const server = createServer(sirv(site, { dev: true }));
  try {
    await once(server.listen(Number(port ?? usualPort), host), "listening");
  } catch (error) {
    if (port !== undefined) throw error;
    await once(server.listen(0, host), "listening");
  }
  const address = `http://${host}:${(server.address() as AddressInfo).port}/`;
  console.log(`Backprop Lab is at ${address} (Ctrl+C stops it)`);
}
