"use client";

import { useEffect, useMemo, type ReactNode } from "react";
import { IntlProvider, type AbstractIntlMessages } from "use-intl";

interface Props {
  locale: string;
  /** From `pageMessages`. */
  messages: string | undefined;
  children: ReactNode;
}

export function MessagesProvider({ locale, messages = "{}", children }: Props): ReactNode {
  const parsed = useMemo(() => JSON.parse(messages) as AbstractIntlMessages, [messages]);
  // Screen readers read the page's title in the language of `<html>`, which is rendered before we know the child's.
  useEffect(() => {
    const root = document.documentElement;
    const before = root.lang;
    root.lang = locale;
    return () => {
      root.lang = before;
    };
  }, [locale]);

  return (
    <IntlProvider locale={locale} messages={parsed} timeZone="UTC">
      <div lang={locale} className="contents">
        {children}
      </div>
    </IntlProvider>
  );
}
