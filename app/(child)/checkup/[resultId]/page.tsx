import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Checkup } from "@/components/child/checkup/checkup";
import { MessagesProvider } from "@/components/ui/messages-provider";
import { viewCheckup } from "@/lib/server/checkups/take-checkup";
import { pageMessages, translator } from "@/lib/server/platform/messages";
import { childForPage } from "@/lib/server/requests/child-for-page";
import { orNotFound } from "@/lib/server/requests/page";

export async function generateMetadata(): Promise<Metadata> {
  return { title: translator((await childForPage()).locale)("checkup.name") };
}

export default async function CheckupPage({
  params,
}: {
  params: Promise<{ resultId: string }>;
}): Promise<ReactNode> {
  const { actor, id, locale, readAloud, character } = await childForPage();
  const view = await orNotFound(viewCheckup(actor, (await params).resultId));
  if (!view) redirect("/home");
  return (
    <MessagesProvider locale={locale} messages={pageMessages(locale, ["checkup", "child", "speech", "play"])}>
      <Checkup key={view.id} view={view} child={{ id, character, aloud: readAloud === "always" }} />
    </MessagesProvider>
  );
}
