import { asTeacher, type Actor } from "../accounts/actor";
import { requireClass, type Need } from "../classes/access";
import { today } from "../classes/days";
import { db } from "../platform/db";
import { checkedId } from "../platform/http/ids";
import { missing } from "../platform/http/refusal";
import { chosenIds } from "./open-assignments";
import { summaryOf, type AssignmentSummary } from "./summary";

export interface AuthorizedAssignment extends AssignmentSummary {
  /** Null for the whole class. */
  studentIds: string[] | null;
}

export async function requireAssignment(
  actor: Actor,
  assignmentId: string,
  need: Need,
): Promise<AuthorizedAssignment> {
  const teachers = { some: { teacherId: asTeacher(actor).id } };
  const found = await db().assignment.findFirst({
    where: { id: checkedId(assignmentId, "assignment"), class: { teachers } },
    include: { students: true },
  });
  if (!found) throw missing("assignment");
  const { students, ...assignment } = found;
  const { timeZone } = await requireClass(actor, assignment.classId, need);
  const studentIds = chosenIds({ ...assignment, students });
  return { ...summaryOf(assignment, today(timeZone)), studentIds };
}
