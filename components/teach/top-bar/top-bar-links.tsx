"use client";

import { CircleUser, LayoutGrid, LogOut, School, Wrench, type LucideIcon } from "lucide-react";
import { usePathname } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { signOutHere } from "@/lib/client/sign-out";

const LOOK = {
  tone: "quiet",
  size: "small",
  className: "min-h-10 max-sm:px-2! aria-[current=page]:bg-brand-soft",
} as const;

function Label({ icon: Icon, text }: { icon: LucideIcon; text: string }): ReactNode {
  return (
    <>
      <Icon aria-hidden className="size-5" />
      <span className="max-sm:sr-only">{text}</span>
    </>
  );
}

export function TopBarLinks({ isAdmin, seesSchool }: { isAdmin: boolean; seesSchool: boolean }): ReactNode {
  const path = usePathname();
  const [failed, setFailed] = useState(false);
  const links = [
    { href: "/teach", text: "Classes", icon: LayoutGrid },
    ...(seesSchool ? [{ href: "/teach/school", text: "School", icon: School }] : []),
    ...(isAdmin ? [{ href: "/teach/admin", text: "Admin", icon: Wrench }] : []),
    { href: "/teach/account", text: "Account", icon: CircleUser },
  ];
  return (
    <nav aria-label="Main" className="relative flex sm:gap-1">
      {links.map(({ href, ...label }) => (
        <LinkButton key={href} href={href} aria-current={path === href ? "page" : undefined} {...LOOK}>
          <Label {...label} />
        </LinkButton>
      ))}
      <Button {...LOOK} onClick={() => void signOutHere("/sign-in").then((done) => setFailed(!done))}>
        <Label icon={LogOut} text="Sign out" />
      </Button>
      <Notice tone="error" className="absolute top-12 right-0 z-10 w-72">
        {failed && "Pipsum could not be reached, so you are still signed in."}
      </Notice>
    </nav>
  );
}
