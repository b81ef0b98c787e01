// npm runs this before packing and for an install from git, but also after a plain install in a checkout,
// which needs no package built.
import { runSource } from "./checkout.js";

const { npm_command: command = "", INIT_CWD: typedIn = "" } = process.env;
const isOwnInstall = ["install", "ci"].includes(command) && typedIn === process.cwd();
if (!isOwnInstall) await runSource("tools/scripts/make-dist.ts");
