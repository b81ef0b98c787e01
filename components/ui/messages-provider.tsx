"use client";

import { useEffect, type ReactNode } from "react";
import { IntlProvider, type AbstractIntlMessages } from "use-intl";

interface Props {
  locale: string;
  /** From `pageMessages`. */
  messages: AbstractIntlMessages;
  children: ReactNode;
}

export function MessagesProvider({ locale, messages, children }: Props): ReactNode {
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
    <IntlProvider locale={locale} messages={messages} timeZone="UTC">
      <div lang={locale} className="contents">
        {children}
      </div>
    </IntlProvider>
  );
}
