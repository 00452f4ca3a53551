import { runSection } from "../sections/index.js";

const [name, options] = process.argv.slice(2);
process.send(await runSection(name, JSON.parse(options)), () => process.exit());
