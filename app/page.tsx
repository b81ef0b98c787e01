import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { homeAddress } from "@/lib/reports/links";
import { CLASS_COOKIE, rememberedClass } from "@/lib/server/accounts/find-class";
import { currentActor } from "@/lib/server/requests/page";
import { ChildSignIn } from "@/components/child/sign-in/child-sign-in";
import { signInLanguages } from "@/lib/server/requests/sign-in-languages";

interface Props {
  searchParams: Promise<{ class?: string | string[]; open?: string }>;
}

export default async function FirstPage({ searchParams }: Props): Promise<ReactNode> {
  const { class: code, open } = await searchParams;
  const linkedCode = typeof code === "string" ? code.slice(0, 40) : "";
  if (!linkedCode && (await currentActor())?.role === "student") redirect("/home");
  const remembered = linkedCode ? null : await rememberedClass((await cookies()).get(CLASS_COOKIE)?.value);
  return (
    <ChildSignIn
      {...await signInLanguages()}
      remembered={remembered}
      linkedCode={linkedCode}
      next={homeAddress(open)}
    />
  );
}
