import { db } from "../platform/db";
import { Refusal } from "../platform/http/refusal";
import { issueLink } from "./links";

/** For the command line, where being able to run the command is the proof. Returns a path. */
export async function issueResetLinkFor(email: string): Promise<string> {
  const teacher = await db().teacher.findFirst({
    where: { email: email.trim().toLowerCase(), removedAt: null },
  });
  if (!teacher) throw new Refusal(404, "notFound", "No teacher has that email address.");
  return issueLink({ kind: "reset", teacherId: teacher.id });
}
