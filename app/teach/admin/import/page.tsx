import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SchoolImportForm } from "@/components/teach/school/import-form";
import { classroomAddress } from "@/lib/server/accounts/classroom-address";
import { adminForPage } from "@/lib/server/requests/page";

export const metadata: Metadata = { title: "Import a school" };

export default async function ImportSchoolPage(): Promise<ReactNode> {
  await adminForPage();
  return (
    <div className="mx-auto flex max-w-4xl flex-col gap-4">
      <h1 className="text-2xl font-semibold">Import a school</h1>
      <SchoolImportForm address={classroomAddress()} />
    </div>
  );
}
