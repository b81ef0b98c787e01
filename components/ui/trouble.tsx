"use client";

import { CloudOff, House, RotateCw, SearchX } from "lucide-react";
import { createContext, use, type ReactNode } from "react";
import { Button, LinkButton } from "./button";

export interface TroubleWords {
  notFound: string;
  failed: string;
  home: string;
  retry: string;
  homePath: string;
}

const Words = createContext<TroubleWords | null>(null);

/** The error page is drawn in the browser, so its words are sent ahead with every page. */
export function TroubleWordsProvider({
  words,
  children,
}: {
  words: TroubleWords;
  children: ReactNode;
}): ReactNode {
  return <Words value={words}>{children}</Words>;
}

/** "Something went wrong" with `onRetry`, and "not found" without. */
export function Trouble({ onRetry }: { onRetry?: () => void }): ReactNode {
  const words = use(Words);
  if (!words) return null;
  const Icon = onRetry ? CloudOff : SearchX;
  return (
    <main className="mx-auto flex min-h-[80dvh] max-w-xl flex-col items-center justify-center gap-6 p-6 text-center">
      <Icon aria-hidden className="size-24 rounded-full bg-sand p-5 text-muted" />
      <h1 className="text-2xl font-semibold">{onRetry ? words.failed : words.notFound}</h1>
      <div className="flex flex-wrap justify-center gap-3">
        {onRetry && (
          <Button tone="primary" size="large" onClick={onRetry}>
            <RotateCw aria-hidden /> {words.retry}
          </Button>
        )}
        <LinkButton href={words.homePath} tone={onRetry ? "plain" : "primary"} size="large">
          <House aria-hidden /> {words.home}
        </LinkButton>
      </div>
    </main>
  );
}
