import { createRequire } from "node:module";

// The content security policy of pages needs a nonce, so proxy.ts sets it.
const SECURITY_HEADERS = Object.entries(
  createRequire(import.meta.url)("./lib/server/platform/http/security-headers.json"),
).map(([key, value]) => ({ key, value }));

/** @type {import("next").NextConfig} */
const config = {
  // Only for the package: copying the server's files would slow every other build.
  output: process.env.PIPSUM_STANDALONE ? "standalone" : undefined,
  poweredByHeader: false,
  // Next would otherwise write an AGENTS.md into the checkout, and look for newer versions of itself.
  agentRules: false,
  // Loading every route at the start would take 100 MB, mostly for routes that a day never uses.
  experimental: { agentUpgrade: false, preloadEntriesOnStart: false },
  // `npm test` runs tsc; doing it here too would double the wait on a teacher's first start.
  typescript: { ignoreBuildErrors: true },
  // Pages get their messages ready parsed (`pageMessages`), so no browser has to load a parser for them.
  turbopack: { resolveAlias: { "use-intl/format-message": "use-intl/format-message/format-only" } },
  headers: async () => [{ source: "/:path*", headers: SECURITY_HEADERS }],
  images: { unoptimized: true },
};

export default config;
