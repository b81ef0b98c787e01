import type { HeaderReader } from "./body";
import { forbidden } from "./refusal";

function forwarded(headers: HeaderReader, name: string): string | undefined {
  return process.env.TRUST_PROXY === "1" ? headers.get(name)?.split(",")[0]?.trim() : undefined;
}

/** The origin that the browser used. `request.url` holds the bind address instead. */
export function requestOrigin(headers: HeaderReader): string {
  const host = forwarded(headers, "x-forwarded-host") ?? headers.get("host") ?? "localhost";
  const secure =
    forwarded(headers, "x-forwarded-proto") === "https" ||
    process.env.PIPSUM_ADDRESS?.replace(/\/$/, "") === `https://${host}`;
  return `${secure ? "https" : "http"}://${host}`;
}

/** Refuses a request from another site. Browsers send Origin with every post, so one without it is from a script and is allowed. */
export function refuseCrossSite(headers: HeaderReader): void {
  const origin = headers.get("origin");
  if (origin === null) return;
  const hostOf = (address: string): string => address.replace(/^https?:\/\//, "");
  if (hostOf(origin) !== hostOf(requestOrigin(headers)))
    throw forbidden("Requests from other sites are refused.");
}
