import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LinkForm } from "@/components/teach/sign-in/link-form";

export const metadata: Metadata = { title: "New password" };

export default function ResetPage(): ReactNode {
  return <LinkForm school={null} />;
}
