import { db } from "../platform/db";
import { Refusal } from "../platform/http/refusal";
import { issueLink } from "./links";

/** The path of a reset link. Only for the command line: whoever can run it there needs no sign-in. */
export async function issueResetLinkFor(email: string): Promise<string> {
  const teacher = await db().teacher.findFirst({
    where: { email: email.trim().toLowerCase(), removedAt: null },
  });
  if (!teacher) throw new Refusal(404, "notFound", "No teacher has that email address.");
  return issueLink({ kind: "reset", teacherId: teacher.id });
}
