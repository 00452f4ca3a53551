import { expose, type TransferHandler, transferHandlers } from "comlink";
import { Host } from "./host";

// Comlink sends only an error's name, message and stack; an ExperimentError also has a field.
type Thrown = { value?: { field?: string } };
const thrown = transferHandlers.get("throw") as TransferHandler<Thrown, Thrown>;
transferHandlers.set("throw", {
  ...thrown,
  serialize(error: Thrown) {
    const [sent, transfers] = thrown.serialize(error);
    if (sent.value && error.value?.field) sent.value.field = error.value.field;
    return [sent, transfers];
  },
});

expose(new Host());
