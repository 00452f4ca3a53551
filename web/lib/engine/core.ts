import createEngine from "#engine/engine.js";
import { ExperimentError } from "../experiment/error";
import type { Native } from "./native";

interface ExceptionHelpers {
  getExceptionMessage(exception: unknown): [type: string, message: string];
  decrementExceptionRefcount(exception: unknown): void;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

/** Calls into the C++ core, turning its exceptions into errors. */
export type Core = <Result>(call: (native: Native) => Result) => Result;

export async function instantiate(module: WebAssembly.Module): Promise<Core> {
  const loaded = await new Promise<unknown>((resolve, reject) => {
    createEngine({
      instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports).then(done).catch(reject);
      },
    }).then(resolve, reject);
  });
  const native = loaded as Native & ExceptionHelpers;
  const stackTop = native.stackSave();

  return (call) => {
    try {
      return call(native);
    } catch (thrown) {
      // Unwinding into JavaScript leaves the module's stack pointer where the throw was.
      native.stackRestore(stackTop);
      if (thrown instanceof Error && !isCppException(thrown)) throw thrown;
      const [, message] = native.getExceptionMessage(thrown);
      native.decrementExceptionRefcount(thrown);
      if (message === "std::bad_alloc") {
        throw new RangeError("Out of memory: use fewer rows or a smaller network.", {
          cause: thrown,
        });
      }
      const [field, ...cause] = message.split(": ");
      throw new ExperimentError(field, cause.join(": "));
    }
  };
}

function isCppException(thrown: object): boolean {
  return Object.prototype.toString.call(thrown) === "[object WebAssembly.Exception]";
}
