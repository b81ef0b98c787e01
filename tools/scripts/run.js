// Usage: node tools/scripts/run.js FILE.ts [arguments]
import { runSource } from "./checkout.js";

const [file] = process.argv.splice(2, 1);
await runSource(file);
