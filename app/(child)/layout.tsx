import type { ReactNode } from "react";
import { Access } from "@/components/child/access/access";
import { ChildHeader } from "@/components/child/home/child-header";
import { ChildShell } from "@/components/child/home/child-shell";
import { UnsentAnswers } from "@/components/child/home/unsent-answers";
import { pageMessages, locales } from "@/lib/server/platform/messages";
import { childForPage, namesForPage } from "@/lib/server/requests/child-for-page";

/** Each page adds its own `main`, and a provider for any other messages that it needs. */
export default async function ChildLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { id, locale, readAloud, calm, largeTargets, switches } = await childForPage();
  const { name } = await namesForPage();
  const languages = Object.fromEntries(
    locales().map((each) => [each, pageMessages(each, ["child", "speech"])]),
  );
  return (
    <ChildShell locale={locale} languages={languages}>
      <div
        data-calm={calm || undefined}
        className="flex min-h-[calc(100dvh-var(--banner))] flex-col **:scroll-mt-16"
      >
        <Access {...{ largeTargets, switches }} />
        <ChildHeader name={name} />
        <UnsentAnswers ownerId={id} aloud={readAloud === "always"} />
        {children}
      </div>
    </ChildShell>
  );
}
