import type { ReactNode } from "react";
import { signInLanguages } from "../sign-in-languages";
import { CardSignIn } from "./card-sign-in";

export default async function CardPage(): Promise<ReactNode> {
  return <CardSignIn {...await signInLanguages()} />;
}
