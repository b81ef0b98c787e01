import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";
import { ImportForm } from "@/components/teach/import/import-form";

export const metadata: Metadata = { title: "Add students" };

export default async function ImportPage({ params }: ClassParams): Promise<ReactNode> {
  const { current, canWrite, base } = await classForPage((await params).classId);
  if (!canWrite) return <Notice>A coach can read this class but not add students to it.</Notice>;
  return <ImportForm classId={current.id} base={base} />;
}
