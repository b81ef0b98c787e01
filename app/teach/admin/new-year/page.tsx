import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewYearForm } from "@/components/teach/school/new-year-form";
import { listStaff } from "@/lib/server/accounts/manage-teachers";
import { adminForPage } from "@/lib/server/requests/page";
import { endingClasses } from "@/lib/server/school/new-year";

export const metadata: Metadata = { title: "A new year" };

export default async function NewYearPage(): Promise<ReactNode> {
  const actor = await adminForPage();
  return (
    <div className="mx-auto flex max-w-5xl flex-col gap-4">
      <div>
        <h1 className="text-2xl font-semibold">A new year</h1>
        <p className="text-muted">
          The old classes are archived with their figures. Children keep their path, garden, history, pictures
          and card. If the school has next year’s export, import that instead.
        </p>
      </div>
      <NewYearForm
        classes={await endingClasses(actor)}
        teachers={(await listStaff(actor)).teachers}
        ownId={actor.id}
      />
    </div>
  );
}
