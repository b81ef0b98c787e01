import { NextResponse, type NextRequest } from "next/server";
import { newPagePolicy } from "@/lib/server/platform/http/page-policy";

export function proxy(request: NextRequest): NextResponse {
  // Pages only show; Next would take a post to one for a server action.
  if (request.method !== "GET" && request.method !== "HEAD") {
    return NextResponse.json(
      { error: "A page can only be read.", code: "wrongMethod" },
      { status: 405, headers: { allow: "GET, HEAD" } },
    );
  }
  const policy = newPagePolicy();
  const headers = new Headers(request.headers);
  for (const [name, value] of Object.entries(policy)) headers.set(name, value);
  // A page cannot read its own address, and needs it to come back to after a sign-in.
  headers.set("x-address", request.nextUrl.pathname + request.nextUrl.search);
  return NextResponse.next({
    request: { headers },
    headers: { "content-security-policy": policy["content-security-policy"] },
  });
}

// Not /api: a child's move must not pay for it. Nor a page that `inTurn` has given its policy already.
export const config = {
  matcher: [
    { source: "/((?!api/|_next/|__nextjs|icon.svg).*)", missing: [{ type: "header", key: "x-nonce" }] },
  ],
};
