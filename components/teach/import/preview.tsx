import clsx from "clsx";
import { ArrowDown } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Badge, Notice } from "@/components/ui/notice";
import type { PlanEntry } from "@/lib/roster/plan";
import type { ImportPreview } from "@/lib/server/roster/preview-import";
import { ColumnChoices, PartChoices } from "./reading-choices";
import type { Draft, Importer } from "./use-import";

const ACTIONS = {
  ask: { label: "Your choice", tone: "warning", counted: "to decide" },
  add: { label: "Add", tone: "good", counted: "to add" },
  update: { label: "Update", tone: "info", counted: "to update" },
  keep: { label: "Already here", tone: "neutral", counted: "already here" },
  skip: { label: "Skip", tone: "neutral", counted: "skipped" },
} as const;

export const students = (count: number): string => `${count} ${count === 1 ? "student" : "students"}`;

function confirmLabel(added: number, updated: number, undecided: number): string {
  if (added + updated === 0 && undecided > 0) return "Add students";
  if (added === 0) return updated === 0 ? "Nothing to change" : `Update ${students(updated)}`;
  return `Add ${students(added)}${updated > 0 ? ` and update ${updated}` : ""}`;
}

const nameOf = ({ givenName, familyName }: PlanEntry): string => `${givenName} ${familyName}`.trim();
const choiceId = ({ line }: PlanEntry): string => `choice-${line}`;

/** Says which choice the import is waiting for, and links to it, since on a phone it is off the screen. */
function DecideFirst({ undecided: [first, ...others] }: { undecided: PlanEntry[] }): ReactNode {
  if (!first) return null;
  const lead = (): void => {
    const choice = document.getElementById(choiceId(first));
    choice?.focus({ preventScroll: true });
    choice?.scrollIntoView({ block: "center" });
  };
  return (
    <Button tone="sunny" onClick={lead} className="wrap-anywhere max-sm:order-last">
      First decide about {nameOf(first)}
      {others.length > 0 && ` and ${others.length} more`}
      <ArrowDown aria-hidden className="size-5 shrink-0" />
    </Button>
  );
}

function EntryRow({ entry, onAnswer }: { entry: PlanEntry; onAnswer: (answer: string) => void }): ReactNode {
  const { line, givenName, familyName, externalId, action, why, choices, chosen } = entry;
  return (
    <tr className={clsx(action === "ask" && "bg-sun-soft/50", action === "skip" && "text-muted")}>
      <td className="text-sm text-muted max-sm:hidden">{line}</td>
      <th scope="row" className="wrap-break-word">
        {givenName || <span className="sr-only">No name</span>}
        <span className="block font-normal sm:hidden"> {familyName}</span>
      </th>
      <td className="max-sm:hidden">{familyName}</td>
      <td className="max-sm:hidden">{externalId}</td>
      <td>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm">
          <Badge tone={ACTIONS[action].tone}>{ACTIONS[action].label}</Badge>
          {why}
          {choices.length > 0 && (
            <select
              id={choiceId(entry)}
              aria-label={`Line ${line}, ${nameOf(entry)}`}
              value={chosen ?? ""}
              onChange={({ target }) => onAnswer(target.value)}
              className="min-h-9 max-w-36 rounded-lg border border-edge bg-white px-2 text-ink sm:max-w-64"
            >
              {chosen === null && <option value="">Choose</option>}
              {choices.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </div>
      </td>
    </tr>
  );
}

const MISSING_SHOWN = 8;

/** The students whom the list does not name. Pasting one new child makes that the whole class, so a long list is collapsed. */
function Missing({ names }: { names: string[] }): ReactNode {
  const lead = "Not in this list, and staying in the class:";
  if (names.length <= MISSING_SHOWN) {
    return (
      <p className="basis-full text-sm wrap-anywhere">
        {lead} <strong className="font-semibold">{names.join(", ")}</strong>
      </p>
    );
  }
  return (
    <details className="basis-full text-sm wrap-anywhere">
      <summary className="py-1">
        {lead} {students(names.length)}
      </summary>
      {names.join(", ")}
    </details>
  );
}

interface Props {
  importer: Importer;
  draft: Draft;
  preview: ImportPreview;
}

export function Preview({ importer, draft, preview }: Props): ReactNode {
  const { entries, problem, needsClass, missing, skippedNotShown } = preview;
  const [startsOpen] = useState(problem !== null);
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => summary.current?.focus({ preventScroll: true }), []);

  const count = (action: string): number => entries.filter((entry) => entry.action === action).length;
  const ready = !problem && !needsClass && count("ask") === 0 && count("add") + count("update") > 0;
  const choices = { draft, preview, onChange: (next: Draft): void => void importer.show(next) };
  const answer = (line: number, value: string): void =>
    void importer.show({ ...draft, answers: { ...draft.answers, [line]: value } });
  const perhapsAdults = entries.filter(
    ({ action, choices }) => action === "ask" && choices.some(({ value }) => value === "student"),
  );
  const takeRestAsStudents = (): void => {
    const rest = Object.fromEntries(perhapsAdults.map(({ line }) => [line, "student"]));
    void importer.show({ ...draft, answers: { ...draft.answers, ...rest } });
  };
  // Lines that need a decision come first, and stay there once decided, so that nothing moves under the pointer.
  const asks = ({ line, action }: PlanEntry): number => Number(action === "ask" || line in draft.answers);

  const actions = (
    <>
      <Button onClick={importer.startOver}>Back</Button>
      {!problem && !needsClass && (
        <DecideFirst undecided={entries.filter(({ action }) => action === "ask")} />
      )}
      <Button tone="primary" disabled={!ready || importer.busy} onClick={() => void importer.confirm()}>
        {problem || needsClass ? "Add students" : confirmLabel(count("add"), count("update"), count("ask"))}
      </Button>
    </>
  );
  return (
    <Card
      title="Check the list"
      about={`${draft.fileName ?? "Pasted names"}. Nothing is saved yet.`}
      actions={actions}
    >
      <div className="flex flex-col gap-3">
        <div
          ref={summary}
          tabIndex={-1}
          role="status"
          className="flex flex-wrap items-center gap-2 outline-none"
        >
          {Object.entries(ACTIONS).map(
            ([action, { tone, counted }]) =>
              count(action) > 0 && (
                <Badge key={action} tone={tone}>
                  {count(action) + (action === "skip" ? skippedNotShown : 0)} {counted}
                </Badge>
              ),
          )}
          {missing.length > 0 && !problem && !needsClass && <Missing names={missing} />}
        </div>
        <Notice tone="error">{importer.failure?.error ?? problem}</Notice>
        {!needsClass &&
          preview.notes.map((note) => (
            <Notice key={note} className="text-sm">
              {note}
            </Notice>
          ))}
        {perhapsAdults.length > 0 && (
          <p className="flex flex-wrap items-center gap-2 text-sm">
            Choose “Not a student” for each adult, then:
            <Button size="small" onClick={takeRestAsStudents}>
              The rest are students
            </Button>
          </p>
        )}
        <PartChoices {...choices} />
        <details open={startsOpen} className="rounded-xl bg-paper px-4 py-2.5">
          <summary className="font-medium text-brand">Change how the list is read</summary>
          <ColumnChoices {...choices} />
        </details>
        {entries.length > 0 && (
          <DataTable caption="What the import will do">
            <thead>
              <tr>
                <th scope="col" className="w-12 max-sm:hidden">
                  Line
                </th>
                <th scope="col">
                  <span className="max-sm:hidden">First name</span>
                  <span className="sm:hidden">Name</span>
                </th>
                <th scope="col" className="max-sm:hidden">
                  Last name
                </th>
                <th scope="col" className="max-sm:hidden">
                  School’s ID
                </th>
                <th scope="col" className="sm:w-1/2">
                  What happens
                </th>
              </tr>
            </thead>
            <tbody>
              {[...entries]
                .sort((a, b) => asks(b) - asks(a))
                .map((entry) => (
                  <EntryRow key={entry.line} entry={entry} onAnswer={(value) => answer(entry.line, value)} />
                ))}
            </tbody>
          </DataTable>
        )}
        {skippedNotShown > 0 && (
          <p className="text-sm text-muted">{skippedNotShown} more skipped lines are not shown.</p>
        )}
      </div>
    </Card>
  );
}
