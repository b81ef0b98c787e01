"use client";

import { Languages as LanguagesIcon } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SpeakButton } from "@/components/child/play/speech/speak-button";
import { Button } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";
import { MessagesProvider } from "@/components/ui/messages-provider";
import type { Languages } from "@/lib/server/requests/sign-in-page";
import { ProblemNote } from "./problem-note";

interface Props {
  languages: Languages;
  locale: string;
  onLocale: (locale: string) => void;
  children: ReactNode;
}

function nameOfLanguage(messages: string): string {
  return (JSON.parse(messages) as { signIn: { language: string } }).signIn.language;
}

export function ChildFrame({ languages, locale, onLocale, children }: Props): ReactNode {
  const others = Object.entries(languages).filter(([tag]) => tag !== locale);
  return (
    <MessagesProvider locale={locale} messages={languages[locale] ?? languages.en}>
      <div className="mx-auto flex min-h-[calc(100dvh-var(--banner))] max-w-6xl flex-col px-3 sm:px-6">
        <header className="flex items-center gap-2 py-2 sideways:py-0">
          <Logo className="mr-auto text-2xl" />
          {others.map(([tag, messages]) => (
            <Button key={tag} lang={tag} tone="quiet" className="min-h-12" onClick={() => onLocale(tag)}>
              <LanguagesIcon aria-hidden /> {nameOfLanguage(messages)}
            </Button>
          ))}
        </header>
        <main className="flex grow flex-col items-center justify-center gap-3 pb-4 sm:gap-4 sideways:gap-2 sideways:pb-1">
          {children}
        </main>
      </div>
    </MessagesProvider>
  );
}

/** Takes the focus as its step opens, so that a screen reader says where the child now is. */
export function StepTitle({
  text,
  more = "",
  speaks,
}: {
  text: string;
  more?: string;
  speaks?: boolean;
}): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <div className="flex max-w-full items-center justify-center gap-3">
      <h1
        ref={heading}
        tabIndex={-1}
        className="min-w-0 text-center text-2xl text-balance font-semibold wrap-anywhere outline-none sm:text-3xl"
      >
        {text}
      </h1>
      <SpeakButton text={`${text} ${more}`} always={speaks} />
    </div>
  );
}

/** Shows why the server said no, in words for a child, and reads them aloud. */
export function Problem({ code }: { code: string | null }): ReactNode {
  const t = useTranslations("signIn");
  if (!code) return null;
  return <ProblemNote code={code} text={t(t.has(code) ? code : "trouble")} aloud />;
}
