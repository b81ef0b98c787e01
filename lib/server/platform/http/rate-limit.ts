import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "./refusal";

/** For each account on each instance. A very quick child sends about 20 requests in that time. */
export const RATE_LIMIT = { points: 300, duration: 10 };

const shared = globalThis as { pipsumRateLimiter?: RateLimiterMemory };

export async function limitRate(accountId: string): Promise<void> {
  shared.pipsumRateLimiter ??= new RateLimiterMemory(RATE_LIMIT);
  try {
    await shared.pipsumRateLimiter.consume(accountId);
  } catch (rejection) {
    // A timer ends the wait, but the library reckons what is left of it by the clock, which may have gone back.
    const seconds = Math.ceil((rejection as RateLimiterRes).msBeforeNext / 1000);
    const retryAfterSeconds = Math.min(seconds, RATE_LIMIT.duration);
    throw new Refusal(429, "tooFast", "Too many requests. Wait a few seconds.", { retryAfterSeconds });
  }
}
