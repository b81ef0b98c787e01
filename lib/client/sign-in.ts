import type { Credentials } from "@/lib/server/accounts/sign-in";
import { send, type Reply } from "./post";

/** Other tabs listen on it (see the root layout), so that none keeps showing the last person's page. */
export const SIGN_IN_CHANNEL = "pipsum.sign-in";

/** Posts to one of next-auth's routes. This saves every child's page from loading next-auth's client library. */
export async function postToAuth(action: string, body: object = {}): Promise<Reply<{ url: string }>> {
  const csrf = await send("GET /api/auth/csrf", {}, 15_000);
  return csrf.ok ? send("POST /api/auth/[action]", { action, body: { ...body, ...csrf.data } }) : csrf;
}

/** A full page load that replaces this page in the history, so that nothing of the last person stays in memory. */
export function leaveFor(path: string): void {
  document.documentElement.hidden = true;
  new BroadcastChannel(SIGN_IN_CHANNEL).postMessage("changed");
  location.replace(path);
}

/** Leaves for `next` if it works. */
export async function signInHere<Way extends keyof Credentials>(
  way: Way,
  credentials: Credentials[Way],
  next: string = way === "password" ? "/teach" : "/home",
): Promise<Reply<unknown>> {
  const reply = await postToAuth(`callback/${way}`, credentials);
  if (reply.ok) leaveFor(next);
  return reply;
}
