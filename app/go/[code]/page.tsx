import { redirect } from "next/navigation";
import { followLink } from "@/lib/server/classes/follow-link";
import { currentActor } from "@/lib/server/requests/page";

export default async function ClassLink({ params }: { params: Promise<{ code: string }> }): Promise<never> {
  const { code } = await params;
  redirect(await followLink(await currentActor(), code));
}
