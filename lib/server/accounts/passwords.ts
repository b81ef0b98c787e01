import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { oneAtATime } from "./one-at-a-time";

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** Of OWASP's equally strong scrypt settings, the one that needs 32 MiB: a school's laptop may have little. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };

export const PASSWORD_LENGTH = { min: 10, max: 200 };

export const newPasswordSchema = z
  .string()
  .min(PASSWORD_LENGTH.min, `A password needs at least ${PASSWORD_LENGTH.min} characters.`)
  .max(PASSWORD_LENGTH.max, `A password can have at most ${PASSWORD_LENGTH.max} characters.`);

function scryptKey(password: string, salt: string, cost: Cost): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in whether "é" is one code point or two.
    scrypt(password.normalize("NFKC"), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** Node has four threads for such work, and children's cookies and the pages' files need them too. */
const HASHES_AT_ONCE = 2;

let hashes = 0;

function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  return oneAtATime(`hash:${hashes++ % HASHES_AT_ONCE}`, () => scryptKey(password, salt, cost));
}

/** `scrypt$N$r$p$salt$key`, so that a later cost can still check this one. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("base64url")].join("$");
}

/** Takes as long without a hash, so that the reply's timing does not tell who has an account. */
export async function isPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  if (!hash) return derive(password, "", COST).then(() => false);
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
