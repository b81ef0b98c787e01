import { setFlagsFromString } from "node:v8";

/**
 * Call it before the first query. Optimizing Prisma's WebAssembly would take 80 MB that is never given back, and no move
 * goes through Prisma. Set here because a Node that lacked a flag would refuse it on the command line.
 */
export function keepWebAssemblyPlain(): void {
  setFlagsFromString("--no-wasm-tier-up");
  setFlagsFromString("--no-wasm-dynamic-tiering");
}
