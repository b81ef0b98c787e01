import type { ReactNode } from "react";
import { CHECKUP_LENGTH } from "@/lib/path/checkups";
import type { Result } from "@/lib/reports/results";
import type { Translate } from "@/lib/server/platform/messages";
import type { ParentReport } from "@/lib/server/printouts/parent-reports";
import { LAST_STAGE } from "@/lib/tutor/stages";

/** Where the child began and where they are, on the path and on checkups. */
export function ReportGrowth({
  report: { growth, student },
  t,
}: {
  report: ParentReport;
  t: Translate;
}): ReactNode {
  const { stages, checkups } = growth;
  const cell = (text: string, day: string, notes: string[] = []): ReactNode => (
    <>
      <span className="font-semibold">{text}</span>{" "}
      <span className="block text-xs text-muted">
        {[
          new Date(day).toLocaleDateString(student.locale, {
            month: "long",
            day: "numeric",
            timeZone: "UTC",
          }),
          ...notes,
        ].join(", ")}
      </span>
    </>
  );
  const stageCell = ({ stage, day }: { stage: number; day: string }): ReactNode =>
    cell(t(`printouts.report.stages.${stage}`), day, [
      t("printouts.report.stage", { stage, stages: LAST_STAGE }),
    ]);
  const resultCell = ({ right, day, paper, supports }: Result): ReactNode =>
    cell(t("printouts.report.result", { right, length: CHECKUP_LENGTH }), day, [
      ...(paper ? [t("printouts.report.onPaper")] : []),
      ...(supports.length > 0 ? [t("printouts.report.withSupports")] : []),
    ]);
  const rows = [
    ...(stages
      ? [
          {
            name: t("printouts.report.path"),
            first: stageCell(stages.first),
            latest: stageCell(stages.latest),
          },
        ]
      : []),
    ...checkups.map(({ first, latest }) => ({
      name: t("printouts.report.checkup", { name: t(`printouts.checkup.kind.${latest.kind}`) }),
      first: first ? resultCell(first) : "–",
      latest: resultCell(latest),
    })),
  ];
  if (rows.length === 0) return null;
  return (
    <table className="w-full table-fixed text-left">
      <thead>
        <tr className="text-muted">
          <th scope="col" className="text-base font-semibold text-ink">
            {t("printouts.report.growth")}
          </th>
          <th scope="col" className="font-normal">
            {t("printouts.report.atFirst")}
          </th>
          <th scope="col" className="pl-2 font-normal">
            {t("printouts.report.now")}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, first, latest }) => (
          <tr key={name} className="border-t border-line">
            <th scope="row" className="font-normal">
              {name}
            </th>
            <td>{first}</td>
            <td className="bg-brand-soft pl-2">{latest}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
