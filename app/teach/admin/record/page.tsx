import type { Metadata } from "next";
import type { ReactNode } from "react";
import { z } from "zod";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { listRecord, type Recorded } from "@/lib/server/privacy/record";
import { adminForPage } from "@/lib/server/requests/page";
import { usualTimeZone } from "@/lib/server/school/usual-time-zone";

export const metadata: Metadata = { title: "Exports, merges and deletions" };

function inWords({ action, about, child }: Recorded): string {
  const who = child ?? "a child who has since been deleted";
  return {
    downloadedChild: `Downloaded all the data on ${who}, of ${about}`,
    exported: `Exported ${about}${child ? `, for ${child}` : ""}`,
    merged: `Merged two records into ${who}, of ${about}`,
    deletedChild: `Deleted a child of ${about}`,
    deletedClass: `Deleted the class ${about}, with the children who were in no other`,
    backedUp: "Downloaded a backup of everything",
  }[action];
}

export default async function RecordPage({
  searchParams,
}: {
  searchParams: Promise<{ page?: string }>;
}): Promise<ReactNode> {
  const actor = await adminForPage();
  const page = z.coerce
    .number()
    .int()
    .min(0)
    .max(100_000)
    .catch(0)
    .parse((await searchParams).page);
  const { entries, more } = await listRecord(actor, page);
  const timeZone = await usualTimeZone();
  return (
    <div className="mx-auto flex max-w-4xl flex-col gap-4">
      <h1 className="text-2xl font-semibold">Who exported, merged or deleted</h1>
      <Card title="The last two years" about="A deleted child’s name is not kept.">
        {entries.length === 0 ? (
          <p>Nobody has yet.</p>
        ) : (
          <DataTable caption="Exports, merges and deletions">
            <thead>
              <tr>
                {["When", "Who", "What"].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody className="text-sm">
              {entries.map((entry) => (
                <tr key={entry.id}>
                  <td className="whitespace-nowrap">
                    {entry.at.toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short", timeZone })}
                  </td>
                  <td>{entry.by ?? "Pipsum, on schedule"}</td>
                  <td>{inWords(entry)}</td>
                </tr>
              ))}
            </tbody>
          </DataTable>
        )}
        {more && <LinkButton href={`/teach/admin/record?page=${page + 1}`}>Older</LinkButton>}
      </Card>
    </div>
  );
}
