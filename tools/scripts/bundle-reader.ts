// Bundles the thread that reads uploaded lists, which Node must load from a file of its own.
import { build } from "esbuild";
import { READER_THREAD } from "@/lib/server/roster/read-aside";
import { FOR_NODE } from "./for-node";

await build({ ...FOR_NODE, entryPoints: ["lib/server/roster/reader-thread.ts"], outfile: READER_THREAD });
