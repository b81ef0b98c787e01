// Set here and not in package.json, because Windows cannot run `NAME=value command`.
process.env.PIPSUM_SUITE = "proxy";
await import("./test-e2e");

export {};
