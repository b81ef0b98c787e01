import type { Metadata } from "next";
import type { ReactNode } from "react";
import { z } from "zod";
import { LinkButton } from "@/components/ui/button";
import { Slice } from "@/components/ui/slice";
import { withQuery } from "@/lib/reports/addresses";
import { plural } from "@/lib/reports/words";
import { orNotFound } from "@/lib/server/requests/page";
import { translator, type Translate } from "@/lib/server/platform/messages";
import { worksheets, type Worksheet } from "@/lib/server/printouts/worksheets";
import { SKILLS } from "@/lib/tutor/skills";
import { classForPage } from "@/lib/server/requests/class-for-page";
import {
  NobodyToPrintFor,
  Printout,
  Sheet,
  studentIdsIn,
  type PrintParams,
} from "@/components/teach/print/paper";
import { keyOf, ProblemBox } from "@/components/teach/print/problem-box";

export const metadata: Metadata = { title: "Worksheet" };

const choicesSchema = z.object({
  skill: z.enum(SKILLS).optional().catch(undefined),
  set: z.coerce.number().int().min(1).max(1_000_000).catch(1),
});

function ProblemSheet({ sheet, set, t }: { sheet: Worksheet; set: number; t: Translate }): ReactNode {
  const { student, problems } = sheet;
  return (
    <Sheet
      locale={student.locale}
      title={student.name}
      subtitle={`${t("printouts.worksheet.title")} ${set} · ${t("printouts.date")}: ______________`}
    >
      <ol className="grid flex-1 grid-flow-col grid-cols-2 grid-rows-6 gap-2.5">
        {problems.map((problem, index) => (
          <ProblemBox key={index} number={index + 1} problem={problem} diceStyle={student.diceStyle} t={t} />
        ))}
      </ol>
    </Sheet>
  );
}

function Key({ sheets, t }: { sheets: Worksheet[]; t: Translate }): ReactNode {
  const [{ skills, problems } = { skills: [], problems: [] }] = sheets;
  return (
    <div className="mb-4 break-inside-avoid">
      <h3 className="font-semibold wrap-anywhere">{sheets.map(({ student }) => student.name).join(", ")}</h3>
      <p className="text-xs text-muted">{skills.map((skill) => t(`skills.${skill}`)).join(" · ")}</p>
      <ol className="mt-1 grid grid-flow-col grid-cols-2 grid-rows-[repeat(6,auto)] gap-x-4">
        {problems.map((problem, index) => (
          <li key={index} className="flex gap-2 border-t border-line py-0.5">
            <span className="w-6 shrink-0 font-semibold text-brand">{index + 1}.</span> {keyOf(problem, t)}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Children with the same problems share one answer key. */
function byProblems(sheets: Worksheet[]): Worksheet[][] {
  const groups = new Map<string, Worksheet[]>();
  for (const sheet of sheets) {
    const key = JSON.stringify(sheet.problems);
    groups.set(key, [...(groups.get(key) ?? []), sheet]);
  }
  return [...groups.values()];
}

export default async function WorksheetPage({ params, searchParams }: PrintParams): Promise<ReactNode> {
  const { actor, current, canWrite, base } = await classForPage((await params).classId);
  const query = await searchParams;
  const [ids, { skill, set }] = [studentIdsIn(query), choicesSchema.parse(query)];
  const sheets = await orNotFound(worksheets(actor, current.id, ids, { skill, set }));
  if (sheets.length === 0) return <NobodyToPrintFor base={base} canWrite={canWrite} />;

  // An answer key for a single child may go home with the sheet, so it is in that child's language.
  const keyLocale = (sheets.length === 1 && sheets[0]?.student.locale) || current.locale;
  const t = translator(keyLocale);
  const nextSet = withQuery(`${base}/print/worksheet`, { student: ids.join(), skill, set: set + 1 });
  return (
    <Printout
      back={`${base}/print`}
      about={`${plural(sheets.length, "worksheet")}, then the answer key.`}
      actions={<LinkButton href={nextSet}>Other problems</LinkButton>}
    >
      {sheets.map((sheet) => (
        <Slice key={sheet.student.id}>
          <ProblemSheet sheet={sheet} set={set} t={translator(sheet.student.locale)} />
        </Slice>
      ))}
      <Sheet
        locale={keyLocale}
        title={t("printouts.worksheet.key")}
        subtitle={`${t("printouts.worksheet.title")} ${set}`}
      >
        {skill && (
          <p className="rounded-xl border border-sun bg-sun-soft px-3 py-2">
            <strong className="font-semibold">{t("printouts.idea.title")}.</strong>{" "}
            {t(`printouts.idea.${skill}`)}
          </p>
        )}
        <div>
          {byProblems(sheets).map((group, index) => (
            <Slice key={index}>
              <Key sheets={group} t={t} />
            </Slice>
          ))}
        </div>
      </Sheet>
    </Printout>
  );
}
