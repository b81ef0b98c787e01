// When a school signs in, pages that are drawn side by side all finish late. In a line, most finish sooner.
import { Semaphore } from "es-toolkit";
import { newPagePolicy } from "../platform/http/page-policy";
import type { Shortcut } from "./shortcut";

/** While one waits for the database, the other has the processor. */
const PAGES_AT_ONCE = 2;
/** A page that is held up, as by a lock or a slow device, does not keep the line waiting longer than this. */
const LONGEST_TURN_MS = 100;

const line = new Semaphore(PAGES_AT_ONCE);

/** Has Next draw a child's page when its turn comes. It gets its policy here, which costs far less than in `proxy.ts`. */
export const inTurn: Shortcut = async (request, response, toNext) => {
  const policy = newPagePolicy();
  Object.assign(request.headers, policy);
  response.setHeader("content-security-policy", policy["content-security-policy"]);
  await line.acquire();
  try {
    if (response.destroyed) return;
    toNext();
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, LONGEST_TURN_MS);
      response.once("close", () => resolve(clearTimeout(timer)));
    });
  } finally {
    line.release();
  }
};
