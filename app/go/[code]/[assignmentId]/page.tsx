import { redirect } from "next/navigation";
import { followLink } from "@/lib/server/classes/follow-link";
import { currentActor } from "@/lib/server/requests/page";

export default async function AssignmentLink({
  params,
}: {
  params: Promise<{ code: string; assignmentId: string }>;
}): Promise<never> {
  const { code, assignmentId } = await params;
  redirect(await followLink(await currentActor(), code, assignmentId));
}
