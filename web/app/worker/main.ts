import { expose, type TransferHandler, transferHandlers } from "comlink";
import { Host } from "./host";

// Comlink sends only an error's name, message and stack, and not an error's own field or code.
type Thrown = { value?: object };
const thrown = transferHandlers.get("throw") as TransferHandler<Thrown, Thrown>;
transferHandlers.set("throw", {
  ...thrown,
  serialize(error: Thrown) {
    const [sent, transfers] = thrown.serialize(error);
    if (sent.value && error.value instanceof Error) Object.assign(sent.value, error.value);
    return [sent, transfers];
  },
});

expose(new Host());
