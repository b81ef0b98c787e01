import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClassForm } from "@/components/teach/classes/class-form";
import { Card } from "@/components/ui/card";
import { teacherForPage } from "@/lib/server/requests/page";
import { locales } from "@/lib/server/platform/messages";

export const metadata: Metadata = { title: "New class" };

export default async function NewClassPage(): Promise<ReactNode> {
  await teacherForPage();
  return (
    <div className="mx-auto flex max-w-2xl flex-col gap-3">
      <h1 className="text-2xl font-semibold">New class</h1>
      <Card>
        <ClassForm locales={locales()} timeZones={Intl.supportedValuesOf("timeZone")} />
      </Card>
    </div>
  );
}
