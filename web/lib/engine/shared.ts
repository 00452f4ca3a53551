import { compileEngine } from "./binary";
import { startEngine, type Engine } from "./engine";

let started: Promise<Engine> | undefined;

/** The engine that the library's functions share. */
export function sharedEngine(): Promise<Engine> {
  return (started ??= compileEngine().then(startEngine));
}
