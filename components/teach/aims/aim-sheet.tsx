import type { ReactNode } from "react";
import { progressText, targetText } from "@/components/teach/checkups/words";
import { Sheet } from "@/components/teach/print/paper";
import { CHECKUPS, type CheckupKind } from "@/lib/path/checkups";
import { pointsOf, progressOf, type Aim, type AimPoint } from "@/lib/reports/aims";
import { dayText } from "@/lib/reports/periods";
import { MEASURE_WORDS, NOT_NORMED, stoppedEarly } from "@/lib/reports/results";
import { SUPPORTS, supportsText } from "@/lib/reports/supports";
import type { StudentGrowth } from "@/lib/server/checkups/student-growth";
import { AimChart } from "./aim-chart";

const HEADING = "text-base font-semibold";
/** What fits on one page: the latest results, and the latest notes up to this many lines. */
const MOST_RESULTS = 40;
const NOTE_LINES = 12;
const LETTERS_A_LINE = 100;

/** A letter for each remark on any of the results, as in a table's footnotes. */
function lettered(points: AimPoint[]): { remarks: string[]; lettersOf: (point: AimPoint) => string } {
  const remarksOf = ({ result, inBaseline }: AimPoint): string[] => [
    ...(inBaseline ? ["baseline"] : []),
    ...(result.paper ? ["on paper"] : []),
    ...(stoppedEarly(result) ? ["stopped after six misses"] : []),
    ...SUPPORTS.filter((name) => result.supports.includes(name)).map((name) => supportsText([name])),
  ];
  const all = [...new Set(points.flatMap(remarksOf))];
  const letterOf = (remark: string): string => "abcdefghij".charAt(all.indexOf(remark));
  return {
    remarks: all.map((remark) => `(${letterOf(remark)}) ${remark}`),
    lettersOf: (point) => remarksOf(point).map(letterOf).sort().join(""),
  };
}

interface Props {
  growth: StudentGrowth;
  kind: CheckupKind;
  aim?: Aim;
  group: string;
}

/** One child on one checkup, for a support meeting. */
export function AimSheet({
  growth: { student, results, notes, supports, today },
  kind,
  aim,
  group,
}: Props): ReactNode {
  const measure = aim?.measure ?? "right";
  const progress = aim
    ? progressOf(aim, results)
    : { points: pointsOf(results, kind, measure), baseline: null, run: null };
  const { points } = progress;
  const listed = points.slice(-MOST_RESULTS);
  const { remarks, lettersOf } = lettered(listed);
  const linesFrom = (index: number): number =>
    notes.slice(index).reduce((sum, { text }) => sum + Math.ceil(text.length / LETTERS_A_LINE), 0);
  const shown = notes
    .map((note, index) => ({ ...note, number: index + 1 }))
    .filter((_, index) => linesFrom(index) <= NOTE_LINES);
  const charted = shown.filter(({ day }) => day >= (points[0]?.result.day ?? today));
  return (
    <Sheet
      locale="en"
      title={student.name}
      subtitle={`${CHECKUPS[kind].name} · ${group} · ${dayText(today)}, ${today.slice(0, 4)}`}
    >
      <div className="flex flex-col gap-1">
        <h3 className={HEADING}>{aim ? `Aim: ${targetText(aim)}` : "No aim is set on this checkup"}</h3>
        {aim && (
          <p className={progress.run?.current ? "rounded-lg bg-sun-soft px-3 py-1.5 font-medium" : undefined}>
            {progressText(aim, progress)}
          </p>
        )}
        <p className="text-muted">Supports now: {supportsText(supports) || "none"}.</p>
      </div>
      {points.length === 0 ? (
        <p className="rounded-xl border border-line p-8 text-center text-muted">
          No results yet.{" "}
          {aim && "Pipsum gives the checkup on each school day until there are three, and then weekly."}
        </p>
      ) : (
        <div className="flex flex-col gap-1">
          <h3 className={HEADING}>Results: {MEASURE_WORDS[measure]}</h3>
          <AimChart {...{ aim, measure, points }} baseline={progress.baseline} notes={charted} />
          <p aria-hidden className="text-xs text-muted">
            ● on screen &emsp; □ on paper &emsp;{" "}
            {aim && <>╍ baseline to target &emsp; ◯ four or more in a row &emsp; </>}┊ note
          </p>
          <ol aria-label="Results" className="columns-5 text-xs">
            {listed.map((point) => (
              <li key={point.result.id}>
                {dayText(point.result.day)}: <strong className="font-semibold">{point.value}</strong>{" "}
                <span className="text-muted">{lettersOf(point)}</span>
              </li>
            ))}
          </ol>
          <p className="text-xs text-muted">{remarks.join("  ")}</p>
        </div>
      )}
      <div className="flex-1">
        <h3 className={HEADING}>Notes</h3>
        {notes.length === 0 && <p className="text-muted">None yet.</p>}
        {shown.length < notes.length && (
          <p className="text-xs text-muted">The first {notes.length - shown.length} are in the CSV file.</p>
        )}
        <ol className="text-xs leading-4.5">
          {shown.map(({ id, number, day, text }) => (
            <li key={id} className="wrap-anywhere">
              <strong className="font-semibold text-plum">
                {number}. {dayText(day)}
              </strong>{" "}
              {text}
            </li>
          ))}
        </ol>
      </div>
      <p className="text-xs text-muted">
        {aim && "The baseline is the middle one of the first three results. "}
        {NOT_NORMED}
      </p>
    </Sheet>
  );
}
