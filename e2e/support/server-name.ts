import dns from "node:dns";

/** Browsers give `localhost` powers that a classroom's plain http lacks, so tests use a made-up name. */
export const HOST_NAME = "classroom.test";

// Chromium learns the name from a flag. This teaches it to Node, for `page.request` and `fetch`.
for (const resolver of [dns, dns.promises]) {
  const lookup = resolver.lookup as (name: string, ...rest: unknown[]) => unknown;
  Object.assign(resolver, {
    lookup: (name: string, ...rest: unknown[]) => lookup(name === HOST_NAME ? "127.0.0.1" : name, ...rest),
  });
}
