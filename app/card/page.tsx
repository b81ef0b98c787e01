import { headers } from "next/headers";
import type { ReactNode } from "react";
import { deviceOf, signInLanguages } from "@/lib/server/requests/sign-in-page";
import { CardSignIn } from "@/components/child/sign-in/card-sign-in";

export default async function CardPage(): Promise<ReactNode> {
  const { deviceLocale, remembered } = await deviceOf(await headers());
  // If the card is refused we do not know the child's language, so use that of the class remembered on this device.
  return <CardSignIn languages={signInLanguages()} deviceLocale={remembered?.locale ?? deviceLocale} />;
}
