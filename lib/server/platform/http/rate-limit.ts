import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "./refusal";

/** 300 requests in 10 seconds, for each account on each instance. A very quick child sends about 20. */
export const RATE_LIMIT = { points: 300, duration: 10 };

const shared = globalThis as { pipsumRateLimiter?: RateLimiterMemory };

export async function limitRate(accountId: string): Promise<void> {
  shared.pipsumRateLimiter ??= new RateLimiterMemory(RATE_LIMIT);
  try {
    await shared.pipsumRateLimiter.consume(accountId);
  } catch (rejection) {
    // Capped, because the library overstates the wait if the computer's clock has been set back.
    const seconds = Math.ceil((rejection as RateLimiterRes).msBeforeNext / 1000);
    const retryAfterSeconds = Math.min(seconds, RATE_LIMIT.duration);
    throw new Refusal(429, "tooFast", "Too many requests. Wait a few seconds.", { retryAfterSeconds });
  }
}
