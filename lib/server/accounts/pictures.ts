import { randomInt } from "node:crypto";
import { z } from "zod";
import { PICTURES, PICTURES_EACH } from "@/lib/engine/pictures";
import { checkedId } from "../platform/http/ids";
import { missing, Refusal } from "../platform/http/refusal";
import { publishStudent } from "../students/enrollments";
import { studentWhoCanSignIn } from "../students/membership";
import { mustWait, studentKey, throttled } from "./throttle";

export const picturesSchema = z.array(z.enum(PICTURES)).length(PICTURES_EACH);

/** Three different pictures, in the order of the pad. */
export function newPictures(): string[] {
  const chosen = new Set<number>();
  while (chosen.size < PICTURES_EACH) chosen.add(randomInt(PICTURES.length));
  return PICTURES.filter((_, index) => chosen.has(index));
}

/** Accepts the student's pictures in any order. Refuses with `wrongPictures`, or `locked` after too many. */
export async function checkPictures(studentId: string, pictures: readonly string[]): Promise<void> {
  const student = await studentWhoCanSignIn(checkedId(studentId, "student"));
  if (!student) throw missing("student");
  await throttled(studentKey(studentId), async (waitIfWrong) => {
    if (pictures.toSorted().join() === student.pictures.toSorted().join()) return;
    if (waitIfWrong === 0) throw new Refusal(403, "wrongPictures", "Those are not the right pictures.");
    await publishStudent(student.id);
    throw mustWait(waitIfWrong);
  });
}
