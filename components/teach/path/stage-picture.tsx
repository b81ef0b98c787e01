import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { amountInWords } from "@/components/teach/words";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { formatDay } from "@/lib/calendar/days";
import { classAddress, studentAddress } from "@/lib/reports/addresses";
import type { ChildOnPath, ClassPath } from "@/lib/server/path/teacher/class-path";
import { STAGES } from "@/lib/tutor/stages";
import { CONCERN_LABELS, concernInWords } from "./explain";

const hasFinished = ({ standing }: ChildOnPath): boolean => Boolean(standing?.stage && standing.finished);

function ChildChip({ classId, child }: { classId: string; child: ChildOnPath }): ReactNode {
  const { id, name, standing, concern, doneToday } = child;
  const calm = doneToday ? "border-good/30 bg-good-soft" : "border-line bg-white";
  return (
    <a
      href={studentAddress(classId, id)}
      title={concern ? concernInWords(concern) : undefined}
      className={clsx(
        "flex min-h-6.5 items-center gap-1 rounded-full border px-2 text-sm hover:border-edge",
        concern ? "border-alert/60 bg-alert-soft" : calm,
      )}
    >
      <span className="truncate">{name}</span>{" "}
      {doneToday && <Check role="img" aria-label="done today" className="size-4 shrink-0 text-good" />}{" "}
      {concern && (
        <strong className="shrink-0 text-xs font-semibold text-alert">{CONCERN_LABELS[concern.kind]}</strong>
      )}{" "}
      {standing?.held && <span className="shrink-0 text-xs text-muted">held</span>}
    </a>
  );
}

interface RowProps {
  classId: string;
  /** The stage's number. Left out for the rows under the stages. */
  number?: number;
  name: string;
  here: ChildOnPath[];
}

function Row({ classId, number, name, here }: RowProps): ReactNode {
  const needingFirst = here.toSorted((a, b) => Number(!a.concern) - Number(!b.concern));
  return (
    <li className="flex break-inside-avoid flex-wrap items-start gap-x-2 gap-y-1 border-t border-line py-1 sm:flex-nowrap">
      <span
        className={clsx(
          "flex min-h-6.5 shrink-0 items-center gap-2 text-sm sm:w-44",
          here.length > 0 ? "font-medium" : "text-muted",
        )}
      >
        {number && (
          <span
            className={clsx(
              "grid size-6 place-items-center rounded-full text-xs",
              here.length > 0 ? "bg-brand text-white" : "bg-sand",
            )}
          >
            {number}
          </span>
        )}{" "}
        {name}
      </span>
      {here.length > 0 && (
        <ul
          aria-label={number ? `Stage ${number}` : name}
          className="flex min-w-0 flex-wrap gap-1 max-sm:w-full max-sm:pb-1"
        >
          {needingFirst.map((child) => (
            <li key={child.id} className="max-w-60">
              <ChildChip classId={classId} child={child} />
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

function Summary({ minutes, startsOn, dayOff, children }: ClassPath): ReactNode {
  const done = children.filter(({ doneToday }) => doneToday).length;
  const labels = children.flatMap(({ concern }) => (concern ? CONCERN_LABELS[concern.kind] : []));
  const concerns = [...new Set(Object.values(CONCERN_LABELS))]
    .filter((label) => labels.includes(label))
    .map(
      (label) => `${labels.filter((each) => each === label).length} ${label.replace(/(.*)\?/, "may be $1")}`,
    );
  return (
    <>
      {amountInWords({ minutes })} ·{" "}
      {startsOn ? (
        `Starts ${formatDay(startsOn)}`
      ) : (
        <span className="whitespace-nowrap">
          <Check aria-hidden className="mr-0.5 inline size-4 align-[-3px] text-good" />
          {done} of {children.length} done today
        </span>
      )}
      {dayOff && !startsOn && ", not a school day"}
      {concerns.length > 0 && (
        <>
          {" "}
          · <strong className="inline-block font-semibold text-alert">{concerns.join(", ")}</strong>
        </>
      )}
    </>
  );
}

/** Every child's stage, with who is done today and who needs the teacher. */
export function StagePicture({ classId, path }: { classId: string; path: ClassPath }): ReactNode {
  const { children } = path;
  const at = (stage: number): ChildOnPath[] => children.filter(({ standing }) => standing?.stage === stage);
  const apart = [
    ...STAGES.map(({ number }) => ({
      name: `Finished stage ${number}`,
      here: at(number).filter(hasFinished),
    })),
    { name: "Being placed", here: children.filter(({ standing }) => standing?.stage === null) },
    { name: "Not started", here: children.filter(({ standing }) => !standing) },
  ].filter(({ here }) => here.length > 0);
  return (
    <Card
      id="path"
      title="The path"
      about={<Summary {...path} />}
      actions={
        <LinkButton href={classAddress(classId, `assignments/${path.assignmentId}`)} size="small">
          Days and settings
        </LinkButton>
      }
    >
      <ol className="gap-x-8 lg:columns-2">
        {STAGES.map(({ number, name }) => (
          <Row
            key={number}
            {...{ classId, number, name }}
            here={at(number).filter((child) => !hasFinished(child))}
          />
        ))}
      </ol>
      {apart.length > 0 && (
        <ul className="mt-1 border-t border-edge/50">
          {apart.map((row) => (
            <Row key={row.name} classId={classId} {...row} />
          ))}
        </ul>
      )}
    </Card>
  );
}
