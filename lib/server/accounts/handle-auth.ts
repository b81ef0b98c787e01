import NextAuth from "next-auth";
import type { NextRequest } from "next/server";
import { readBytes } from "../platform/http/body";
import { requestOrigin } from "../platform/http/origin";
import { forbidden, invalid, missing } from "../platform/http/refusal";
import { authConfig } from "./auth-config";
import { schoolName } from "./school-sign-in";
import { WAYS } from "./sign-in";

const MAX_BODY_BYTES = 4 * 1024;

/** next-auth has more, with pages of its own that Pipsum does not use. */
function actions(): string[] {
  const school = schoolName() ? ["POST signin/school", "GET callback/school"] : [];
  return ["GET csrf", "POST signout", ...WAYS.map((way) => `POST callback/${way}`), ...school];
}

/** Hands a request under `/api/auth` to next-auth. A post is answered with `{ url }` or a refusal. */
export async function handleAuth(request: Request, action: string): Promise<Response> {
  if (!actions().includes(`${request.method} ${action}`)) throw missing("address");
  const address = `${requestOrigin(request.headers)}/api/auth/${action}`;
  if (!URL.canParse(address)) throw invalid("The request's host name is not readable.");
  const isPost = request.method === "POST";
  const headers = new Headers(request.headers);
  if (isPost) headers.set("x-auth-return-redirect", "1");
  // Not a NextRequest, which would turn 127.0.0.1 into localhost.
  const rebuilt = new Request(address + (isPost ? "" : new URL(request.url).search), {
    method: request.method,
    headers,
    body: isPost ? new Uint8Array(await readBytes(request, MAX_BODY_BYTES)) : undefined,
  });

  const failures: unknown[] = [];
  const { handlers } = NextAuth(authConfig(headers, (error) => failures.push(error)));
  const response = await handlers[isPost ? "POST" : "GET"](rebuilt as NextRequest);
  if (failures.length > 0) throw failures[0];
  // next-auth answers a malformed `callbackUrl` with 500.
  if (response.status >= 400) throw invalid("The sign-in request could not be read.");
  if (isPost && (await response.clone().text()).includes("error=MissingCSRF")) {
    throw forbidden("The sign-in form is out of date, or cookies are blocked. Reload the page.");
  }
  return response;
}
