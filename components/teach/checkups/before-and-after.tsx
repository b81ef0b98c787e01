import clsx from "clsx";
import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { CHECKUP_LENGTH, type CheckupKind } from "@/lib/path/checkups";
import { growthAddress } from "@/lib/reports/addresses";
import { changeBetween, isFinished, type Column, type Entry } from "@/lib/reports/before-and-after";
import { remarksOn } from "@/lib/reports/results";
import { columnName, resultText } from "./words";

const MISSING = { absent: "Absent", notYet: "Not yet", notGiven: "Not given" };

function EntryCell({ entry = "notGiven" }: { entry?: Entry }): ReactNode {
  if (typeof entry === "string")
    return (
      <td className={entry === "absent" ? "font-medium text-sun-dark" : "text-muted"}>{MISSING[entry]}</td>
    );
  return (
    <td className={isFinished(entry) ? undefined : "text-muted"}>
      <span className="whitespace-nowrap">{resultText(entry)}</span>{" "}
      <span className="block max-w-64 text-xs text-muted">
        {isFinished(entry) && remarksOn(entry).join("; ")}
      </span>
    </td>
  );
}

const rightIn = (entry: Entry | undefined): number | null => (isFinished(entry) ? entry.right : null);

/** A ring for before and a dot for after, on a scale of 0 to 20. */
function Dots({ before, after }: Record<"before" | "after", number | null>): ReactNode {
  const at = (right: number): string => `${(100 * right) / CHECKUP_LENGTH}%`;
  return (
    <svg aria-hidden className="h-5 w-full overflow-visible">
      <line x2="100%" y1="50%" y2="50%" className="stroke-line" />
      {before !== null && after !== null && (
        <line
          x1={at(before)}
          x2={at(after)}
          y1="50%"
          y2="50%"
          strokeWidth={4}
          className={after < before ? "stroke-sun" : "stroke-brand/40"}
        />
      )}
      {before !== null && (
        <circle cx={at(before)} cy="50%" r={6} strokeWidth={2} className="fill-white stroke-edge" />
      )}
      {after !== null && <circle cx={at(after)} cy="50%" r={5} className="fill-brand" />}
    </svg>
  );
}

function summaryOf(before: Column | undefined, after: Column): string {
  if (!before) return "Give it again in a few weeks to see before and after.";
  const change = changeBetween(before, after);
  if (!change) return "No child has a result from both times yet.";
  return `${change.gained} of the ${change.both} who took it both times got more right. Their average went from ${change.before} to ${change.after} of ${CHECKUP_LENGTH}.`;
}

interface Props {
  classId: string;
  kind: CheckupKind;
  students: { id: string; name: string }[];
  before?: Column;
  after: Column;
}

export function BeforeAndAfter({ classId, kind, students, before, after }: Props): ReactNode {
  return (
    <>
      <p className="font-medium">{summaryOf(before, after)}</p>
      <DataTable caption="Before and after">
        <thead>
          <tr>
            <th scope="col">Student</th>
            {before && <th scope="col">○ {columnName(before)}</th>}
            <th scope="col">● {columnName(after)}</th>
            {before && <th scope="col">Change</th>}
            <th scope="col" className="w-1/4 max-sm:hidden">
              <span className="flex justify-between px-2 text-xs font-normal">
                <span>0</span> <span>{CHECKUP_LENGTH} right</span>
              </span>
            </th>
          </tr>
        </thead>
        <tbody className="text-sm [&_:is(td,th)]:py-0.5!">
          {students.map(({ id, name }) => {
            const [first, second] = [rightIn(before?.entries[id]), rightIn(after.entries[id])];
            const change = first === null || second === null ? null : second - first;
            return (
              <tr key={id}>
                <th scope="row" className="max-w-44">
                  <a href={growthAddress(classId, id, kind)} className="link block truncate leading-6">
                    {name}
                  </a>
                </th>
                {before && <EntryCell entry={before.entries[id]} />}
                <EntryCell entry={after.entries[id]} />
                {before && (
                  <td className={clsx("font-semibold", (change ?? 0) > 0 && "text-good")}>
                    {change?.toLocaleString("en", { signDisplay: "exceptZero" })}
                  </td>
                )}
                <td className="px-4! max-sm:hidden">
                  <Dots before={first} after={second} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </DataTable>
    </>
  );
}
