import clsx from "clsx";
import type { ReactNode } from "react";
import { SEASON_NAMES } from "@/components/teach/checkups/words";
import { DataTable } from "@/components/ui/data-table";
import { CHECKUPS } from "@/lib/path/checkups";
import { SEASONS } from "@/lib/reports/seasons";
import type { Figures, SchoolView } from "@/lib/server/school/view-school";
import { STAGES } from "@/lib/tutor/stages";

const TINTS = ["text-muted", "bg-brand/10", "bg-brand/25", "bg-brand/40"];

function Row({
  name,
  figures: { children, practiced, stages, checkups },
  total,
}: {
  name: string;
  figures: Figures;
  total?: boolean;
}): ReactNode {
  const lines = (text: (checkup: Figures["checkups"][number]) => ReactNode): ReactNode =>
    checkups.map((checkup) => (
      <span key={checkup.kind} className="block">
        {text(checkup)}
      </span>
    ));
  return (
    <tr className={clsx(total && "bg-paper font-semibold")}>
      <th scope="row" className="max-w-48 truncate">
        {name}
      </th>
      <td>
        {practiced} of {children}
      </td>
      {stages.map((count, stage) => (
        <td
          key={stage}
          className={clsx("px-0! text-center", TINTS[Math.min(3, Math.ceil((6 * count) / (children || 1)))])}
        >
          {count || ""}
        </td>
      ))}
      <td className="pl-4!">
        {checkups.length > 0 ? (
          lines(({ kind }) => CHECKUPS[kind].name)
        ) : (
          <span className="font-normal text-muted">None yet</span>
        )}
      </td>
      {SEASONS.map((season) => (
        <td key={season}>
          {lines(({ seasons: { [season]: taken } }) =>
            taken.average === null ? (
              "–"
            ) : (
              <>
                {taken.average} <span className="text-xs font-normal text-muted">({taken.children})</span>
              </>
            ),
          )}
        </td>
      ))}
    </tr>
  );
}

export function GradeTable({
  title,
  grade,
}: {
  title: string;
  grade: SchoolView["grades"][number];
}): ReactNode {
  return (
    <DataTable caption={title}>
      <thead className="[&_th]:py-1!">
        <tr>
          <th scope="col" className="w-48">
            Class
          </th>
          <th scope="col" className="w-24">
            Practiced
          </th>
          {STAGES.map(({ number, name }) => (
            <th key={number} scope="col" title={name} className="w-8 min-w-7 px-0! text-center">
              <span className="sr-only">Stage </span>
              {number}
            </th>
          ))}
          <th scope="col" className="pl-4!">
            Checkup
          </th>
          {SEASONS.map((season) => (
            <th key={season} scope="col" className="w-24">
              {SEASON_NAMES[season]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="text-sm whitespace-nowrap [print-color-adjust:exact] [&_:is(td,th)]:py-1!">
        {grade.classes.map((group) => (
          <Row key={group.id} name={group.name} figures={group} />
        ))}
        {grade.classes.length > 1 && <Row name="The grade" figures={grade} total />}
      </tbody>
    </DataTable>
  );
}
