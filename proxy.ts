import { NextResponse, type NextRequest } from "next/server";

function contentSecurityPolicy(nonce: string): string {
  // React rebuilds server stacks with eval in development.
  const evaluate = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${evaluate}`,
    // Charts and progress bars set style attributes, which a nonce cannot cover.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Gives each page a nonce. Next finds it in the request's policy and puts it on its own scripts. */
export function proxy(request: NextRequest): NextResponse {
  // Pages only show; Next would take a post to one for a server action.
  if (request.method !== "GET" && request.method !== "HEAD") {
    return NextResponse.json(
      { error: "A page can only be read.", code: "wrongMethod" },
      { status: 405, headers: { allow: "GET, HEAD" } },
    );
  }
  const nonce = btoa(crypto.randomUUID());
  const policy = contentSecurityPolicy(nonce);
  const headers = new Headers(request.headers);
  headers.set("x-nonce", nonce);
  // A page cannot read its own address, and needs it to come back to after a sign-in.
  headers.set("x-address", request.nextUrl.pathname + request.nextUrl.search);
  headers.set("content-security-policy", policy);
  return NextResponse.next({ request: { headers }, headers: { "content-security-policy": policy } });
}

// Not /api: a child's move must not pay for it.
export const config = { matcher: "/((?!api/|_next/|__nextjs|icon.svg).*)" };
