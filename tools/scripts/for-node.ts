import type { BuildOptions } from "esbuild";

export const FOR_NODE: BuildOptions = {
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  // The CommonJS packages in the bundle call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
};
