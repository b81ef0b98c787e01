import { createHmac, timingSafeEqual } from "node:crypto";

/** 132 bits of HMAC under the signing secret. One made for a purpose is of no use for another. */
export function signature(purpose: string, text: string): string {
  const secret = process.env.AUTH_SECRET;
  if (!secret) throw new Error("AUTH_SECRET is not set.");
  return createHmac("sha256", secret).update(`${purpose}:${text}`).digest("base64url").slice(0, 22);
}

export function isSignature(given: string, purpose: string, text: string): boolean {
  const [found, wanted] = [Buffer.from(given), Buffer.from(signature(purpose, text))];
  return found.length === wanted.length && timingSafeEqual(found, wanted);
}
