import { leaveFor, postToAuth } from "./sign-in";

/** False when the server was not reached: the sign-in then still holds, so the page stays. */
export async function signOutHere(nextPath = "/"): Promise<boolean> {
  const { ok } = await postToAuth("signout");
  if (ok) leaveFor(nextPath);
  return ok;
}
