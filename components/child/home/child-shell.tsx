"use client";

import { createContext, useState, type ReactNode } from "react";
import { MessagesProvider } from "@/components/ui/messages-provider";

/** Switches the header to a partner's language during their turn. Null restores the signed-in child's language. */
export const SetTurnLocale = createContext<(locale: string | null) => void>(() => {});

interface Props {
  locale: string;
  /** The header's messages in each language. */
  languages: Record<string, string>;
  children: ReactNode;
}

export function ChildShell({ locale, languages, children }: Props): ReactNode {
  const [turnLocale, setTurnLocale] = useState<string | null>(null);
  const shown = turnLocale ?? locale;
  return (
    <MessagesProvider locale={shown} messages={languages[shown]}>
      <SetTurnLocale value={setTurnLocale}>{children}</SetTurnLocale>
    </MessagesProvider>
  );
}
