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

/** Request headers that give a page its nonce. Next finds it in the policy and puts it on its own scripts. */
export function newPagePolicy(): Record<"x-nonce" | "content-security-policy", string> {
  const nonce = btoa(crypto.randomUUID());
  return { "x-nonce": nonce, "content-security-policy": contentSecurityPolicy(nonce) };
}
