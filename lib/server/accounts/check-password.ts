import { db } from "../platform/db";
import { Refusal } from "../platform/http/refusal";
import { isPassword } from "./passwords";
import { teacherKey, throttled } from "./throttle";

/** Enough for all of a school's teachers to sign in together. Hashing is slow, so tries beyond this are refused. */
const MOST_CHECKS_AT_ONCE = 200;

let underWay = 0;

/** The teacher's id. An unknown email is throttled and refused just like a wrong password. */
export async function checkPassword(email: string, password: string): Promise<string> {
  if (underWay >= MOST_CHECKS_AT_ONCE) {
    throw new Refusal(429, "tooFast", "Pipsum is busy. Try again in a moment.", { retryAfterSeconds: 5 });
  }
  underWay += 1;
  try {
    return await throttled(teacherKey(email), async () => {
      const teacher = await db().teacher.findFirst({ where: { email, removedAt: null } });
      if (!(await isPassword(password, teacher?.passwordHash)) || !teacher) {
        throw new Refusal(403, "wrongPassword", "That email and password do not match.");
      }
      return teacher.id;
    });
  } finally {
    underWay -= 1;
  }
}
