import clsx from "clsx";
import type { ReactNode } from "react";
import { ARITHMETIC, isThin, overall, partsAsked, percent, type Count } from "@/lib/reports/accuracy";
import type { Translate } from "@/lib/server/platform/messages";
import type { ParentReport } from "@/lib/server/printouts/parent-reports";
import { LEVELS, RECENT_PROMPTS, type Level } from "@/lib/tutor/level";
import { Sheet } from "./paper";
import { ReportGrowth } from "./report-growth";

interface Props {
  report: ParentReport;
  t: Translate;
}

const HEADING = "text-base font-semibold";

function Figure({ value, label, note }: { value: string; label: string; note?: string }): ReactNode {
  return (
    <p className="rounded-xl border border-line bg-paper px-3 py-2">
      <strong className="block text-3xl font-semibold text-brand">{value}</strong>
      {label}
      {note && <span className="block text-xs text-muted">{note}</span>}
    </p>
  );
}

/** Filled dots, so that a level reads in black and white. */
function Steps({ level }: { level: Level }): ReactNode {
  return (
    <span aria-hidden className="mr-2 inline-flex gap-1 align-middle">
      {LEVELS.slice(1).map((step, index) => (
        <span
          key={step}
          className={clsx(
            "size-2.5 rounded-full border border-brand",
            index < LEVELS.indexOf(level) && "bg-brand",
          )}
        />
      ))}
    </span>
  );
}

function Figures({ report: { parts, daysPlayed, student }, t }: Props): ReactNode {
  const all = overall(parts);
  const number = (value: number): string => value.toLocaleString(student.locale);
  const share = (count: Count): string => t("printouts.report.percent", { percent: percent(count) ?? 0 });
  const counted = (count: Count): string =>
    t("printouts.report.count", { ...count }) + (isThin(count) ? `, ${t("printouts.report.tooFew")}` : "");
  return (
    <>
      <div className="grid grid-cols-3 gap-3">
        <Figure value={share(all)} label={t("printouts.report.accuracy")} note={counted(all)} />
        <Figure value={number(all.asked)} label={t("printouts.report.asked", { count: all.asked })} />
        <Figure value={number(daysPlayed)} label={t("printouts.report.days", { count: daysPlayed })} />
      </div>
      <table className="w-full">
        <caption className={`text-left ${HEADING}`}>{t("printouts.report.parts")}</caption>
        <tbody>
          {partsAsked(parts).map((part) => (
            <tr key={part} className={ARITHMETIC.includes(part) ? "font-semibold" : undefined}>
              <th scope="row" className="w-[45%] text-left [font-weight:inherit]">
                {t(`printouts.report.part.${part}`)}
              </th>
              <td className="w-[27%] pr-3">
                <div aria-hidden className="h-2.5 overflow-hidden rounded-full border border-edge">
                  <div className="h-full bg-brand" style={{ width: `${percent(parts[part])}%` }} />
                </div>
              </td>
              <td className="text-right">
                {share(parts[part])}{" "}
                <span className="text-xs font-normal text-muted">({counted(parts[part])})</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Skills({ report: { student, skills, growth }, t }: Props): ReactNode {
  if (skills.length === 0) return null;
  return (
    <table className="w-full">
      <caption className="pb-1 text-left">
        <span className={`mr-2 ${HEADING}`}>{t("printouts.report.skills")}</span>{" "}
        <span className="text-xs text-muted">
          {t("printouts.report.skillsAbout", { count: RECENT_PROMPTS })}
        </span>
      </caption>
      <tbody>
        {skills.map((skill) => {
          const { level, right, asked } = student.levels[skill];
          const first = growth.firstCounts[skill];
          return (
            <tr key={skill} className="border-t border-line">
              <th scope="row" className="w-[40%] text-left font-normal">
                {t(`skills.${skill}`)}
              </th>
              <td>
                <Steps level={level} />
                {t(`printouts.report.level.${level}`)}
              </td>
              <td className="text-right text-xs text-muted">
                {first && `${t("printouts.report.began", { ...first })} `}
                {t("printouts.report.count", { right, asked })}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function ReportSheet({ report, group, t }: Props & { group: string }): ReactNode {
  const { student, parts, period, homeSkills } = report;
  const date = (day: string): string =>
    new Date(day).toLocaleDateString(student.locale, { dateStyle: "long", timeZone: "UTC" });
  const dates = t("printouts.report.period", { from: date(period.from), to: date(period.to) });
  const played = overall(parts).asked > 0;
  return (
    <Sheet
      locale={student.locale}
      title={student.name}
      subtitle={[t("printouts.report.title"), group, dates].join(" · ")}
    >
      <p className="wrap-anywhere">
        {t(
          `printouts.report.${report.daysPlayed > 0 || report.growth.checkups.length > 0 ? "intro" : "nothingYet"}`,
          { name: student.givenName },
        )}
      </p>
      <ReportGrowth report={report} t={t} />
      {played && <Figures report={report} t={t} />}
      <Skills report={report} t={t} />
      <div className="flex flex-col gap-1 rounded-xl border border-sun bg-sun-soft px-3 py-2">
        <h3 className={HEADING}>{t("printouts.report.atHome")}</h3>
        {homeSkills.length === 0 && <p>{t("printouts.report.tip.any")}</p>}
        {homeSkills.map((skill) => (
          <p key={skill}>
            <strong className="font-semibold">{t(`skills.${skill}`)}.</strong>{" "}
            {t(`printouts.report.tip.${skill}`)}
          </p>
        ))}
      </div>
      <p className="flex-1 rounded-xl border border-edge px-3 py-2 text-muted">
        {t("printouts.report.note")}
      </p>
      <p className="text-xs text-muted">
        {t("printouts.report.method")} {report.growth.checkups.length > 0 && t("printouts.report.notNormed")}
      </p>
    </Sheet>
  );
}
