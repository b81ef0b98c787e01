import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { CLASS_COOKIE, rememberedClass } from "@/lib/server/accounts/find-class";
import { signInLanguages } from "@/lib/server/requests/sign-in-languages";
import { CardSignIn } from "@/components/child/sign-in/card-sign-in";

export default async function CardPage(): Promise<ReactNode> {
  const { languages, deviceLocale } = await signInLanguages();
  // If the card is refused we do not know the child's language, so use that of the class remembered on this device.
  const remembered = await rememberedClass((await cookies()).get(CLASS_COOKIE)?.value);
  return <CardSignIn languages={languages} deviceLocale={remembered?.locale ?? deviceLocale} />;
}
