import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { homeAddress } from "@/lib/reports/links";
import { currentActor } from "@/lib/server/requests/page";
import { ChildSignIn } from "@/components/child/sign-in/child-sign-in";
import { deviceOf, signInLanguages } from "@/lib/server/requests/sign-in-page";

interface Props {
  searchParams: Promise<{ class?: string | string[]; open?: string }>;
}

export default async function FirstPage({ searchParams }: Props): Promise<ReactNode> {
  const { class: code, open } = await searchParams;
  const linkedCode = typeof code === "string" ? code.slice(0, 40) : "";
  if (!linkedCode && (await currentActor())?.role === "student") redirect("/home");
  const { deviceLocale, remembered } = await deviceOf(await headers());
  return (
    <ChildSignIn
      languages={signInLanguages()}
      deviceLocale={deviceLocale}
      remembered={linkedCode ? null : remembered}
      linkedCode={linkedCode}
      next={homeAddress(open)}
    />
  );
}
