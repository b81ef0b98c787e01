import "@fontsource-variable/lexend";
import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { BrowserGuard } from "@/components/ui/browser-guard";
import { TroubleWordsProvider } from "@/components/ui/trouble";
import { childForPage } from "@/lib/server/requests/child-for-page";
import { currentActor } from "@/lib/server/requests/page";
import { DEFAULT_LOCALE, loadMessages, locales } from "@/lib/server/platform/messages";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Pipsum", template: "%s · Pipsum" },
  description: "Classroom math practice with the dice games Sevens and Yacht",
  robots: { index: false },
};

type Words = Record<"notFound" | "failed" | "home" | "retry" | "oldBrowser" | "noScript" | "sample", string>;

const wordsIn = (locale: string): Words => loadMessages(locale).trouble as Words;

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const nonce = (await headers()).get("x-nonce") ?? undefined;
  // If the database is down, this layout must still render, because the error page is shown inside it.
  const actor = await currentActor().catch(() => null);
  const child = actor?.role === "student" ? await childForPage().catch(() => null) : null;
  const locale = child?.locale ?? DEFAULT_LOCALE;
  const words = wordsIn(locale);
  const isSample = process.env.PIPSUM_DEMO === "1";
  return (
    <html lang={locale}>
      <body className={isSample ? "[--banner:1.5rem]" : "[--banner:0px]"}>
        <BrowserGuard nonce={nonce} words={locales().map((locale) => ({ locale, ...wordsIn(locale) }))} />
        {isSample && (
          <aside
            aria-label={words.sample}
            className="h-(--banner) truncate bg-sun px-2 text-center text-xs leading-6 font-medium"
          >
            {words.sample}
          </aside>
        )}
        <TroubleWordsProvider words={{ ...words, homePath: actor?.role === "teacher" ? "/teach" : "/" }}>
          {children}
        </TroubleWordsProvider>
      </body>
    </html>
  );
}
