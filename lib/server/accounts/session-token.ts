import { LRUCache } from "lru-cache";
import { getToken } from "next-auth/jwt";
import type { HeaderReader } from "../platform/http/body";

/** next-auth also uses the cookie's name as the salt of its key. */
export const SESSION_COOKIE = "pipsum.session";

// Decrypting costs as much as the rest of a move. The session's row is still checked on every request.
// Kept on `globalThis`, because Next loads a separate copy of this module for each bundle.
const verified = ((globalThis as { pipsumCookies?: LRUCache<string, string> }).pipsumCookies ??= new LRUCache(
  {
    max: 10_000,
    ttl: 60 * 60 * 1000,
  },
));

/** The id of the `Session` row that the request's cookie names; that row may be gone. */
export async function sessionIdFrom(headers: HeaderReader): Promise<string | null> {
  const cookie = headers.get("cookie");
  if (!cookie) return null;
  const known = verified.get(cookie);
  if (known) return known;
  const token = await getToken({
    req: { headers: { cookie } },
    secret: process.env.AUTH_SECRET,
    cookieName: SESSION_COOKIE,
  });
  if (typeof token?.sessionId !== "string") return null;
  verified.set(cookie, token.sessionId);
  return token.sessionId;
}
