"use client";

import { House, LogOut } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Logo } from "@/components/ui/logo";
import { Notice } from "@/components/ui/notice";
import { signOutHere } from "@/lib/client/sign-out";

const BUTTON =
  "flex h-12 min-w-12 shrink-0 items-center justify-center gap-2 rounded-2xl border border-line bg-white px-3 font-medium hover:bg-sand md:px-4 md:text-lg";

/** Always shows who is signed in, because children share devices. */
export function ChildHeader({ name }: { name: string }): ReactNode {
  const t = useTranslations("child");
  const atHome = usePathname() === "/home";
  const [failed, setFailed] = useState(false);

  async function signOut(): Promise<void> {
    setFailed(false);
    setFailed(!(await signOutHere()));
  }

  return (
    <header className="sticky top-0 z-10 bg-paper px-2 md:px-4">
      <div className="mx-auto flex h-14 max-w-[84rem] items-center gap-3 md:h-15 sideways:h-13">
        {atHome ? (
          <Logo className="shrink-0 pl-1 text-lg md:text-2xl" />
        ) : (
          <Link href="/home" prefetch={false} className={BUTTON}>
            <House aria-hidden className="text-brand" />
            <span className="max-md:sr-only">{t("home")}</span>
          </Link>
        )}
        <p data-child-name className="min-w-0 flex-1 truncate text-right text-lg font-semibold md:text-xl">
          {name}
        </p>
        <button type="button" onClick={() => void signOut()} className={BUTTON}>
          <LogOut aria-hidden className="text-plum" />
          {t("notYou")}
        </button>
      </div>
      <Notice tone="error" className="absolute right-2">
        {failed && t("signOutFailed")}
      </Notice>
    </header>
  );
}
