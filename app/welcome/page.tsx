import type { Metadata } from "next";
import type { ReactNode } from "react";
import { schoolName } from "@/lib/server/accounts/school-sign-in";
import { LinkForm } from "@/components/teach/sign-in/link-form";

export const metadata: Metadata = { title: "Welcome" };

export default function WelcomePage(): ReactNode {
  return <LinkForm school={schoolName()} />;
}
