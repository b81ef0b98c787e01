import { db } from "../db";
import { Refusal } from "../http/refusal";
import { isPassword } from "./passwords";
import { countTry, forgetTries, teacherKey } from "./throttle";

/** Hashing is slow on purpose, so a flood of made-up emails is turned away before it can queue. */
export const MOST_CHECKS_AT_ONCE = 40;

let underWay = 0;

/** The teacher's id. An unknown email is throttled and refused just like a wrong password. */
export async function checkPassword(email: string, password: string): Promise<string> {
  if (underWay >= MOST_CHECKS_AT_ONCE) {
    throw new Refusal(429, "tooFast", "Pipsum is busy. Try again in a moment.", { retryAfterSeconds: 5 });
  }
  underWay += 1;
  try {
    await countTry(teacherKey(email));
    const teacher = await db().teacher.findFirst({ where: { email, removedAt: null } });
    if (!(await isPassword(password, teacher?.passwordHash)) || !teacher) {
      throw new Refusal(403, "wrongPassword", "That email and password do not match.");
    }
    await forgetTries(teacherKey(email));
    return teacher.id;
  } finally {
    underWay -= 1;
  }
}
