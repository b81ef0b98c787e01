"use client";

import type { ReactNode } from "react";
import { Options } from "@/components/teach/forms/options";
import { counted } from "@/components/teach/words";
import { Button, LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Check, Select, TextArea, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { CHANGE_WORDS } from "@/lib/roster/school/words";
import { ENCODINGS, type Encoding } from "@/lib/roster/types";
import type { ImportReport } from "@/lib/server/school/import-school";
import { ClassPicker } from "./class-picker";
import { useSchoolImport, type SchoolImporter } from "./use-school-import";

function Changes({ report: { counts, changes, notes } }: { report: ImportReport }): ReactNode {
  const made = (Object.keys(CHANGE_WORDS) as (keyof typeof counts)[]).filter((key) => counts[key] > 0);
  return (
    <ul aria-label="Changes">
      {changes === 0 && <li>Pipsum already agrees with this file.</li>}
      {made.map((key) => (
        <li key={key}>
          {CHANGE_WORDS[key]}: <strong className="font-semibold">{counts[key].toLocaleString("en")}</strong>
        </li>
      ))}
      {notes.map((note) => (
        <li key={note} className="text-sm wrap-anywhere text-muted">
          {note}
        </li>
      ))}
    </ul>
  );
}

function Questions({ report, choices, change, note }: SchoolImporter & { report: ImportReport }): ReactNode {
  const { answers = {} } = choices;
  return (
    <Card
      title={`${counted(report.questions.length, "student")} may already be in Pipsum`}
      about="The same child keeps their work, pictures and card."
      actions={
        <>
          <Button size="small" onClick={() => change({ unsure: "same" })}>
            The rest are the same
          </Button>
          <Button size="small" onClick={() => change({ unsure: "new" })}>
            The rest are new
          </Button>
        </>
      }
    >
      <div className="grid gap-3 sm:grid-cols-2">
        {report.questions.map(({ id, name, where, candidates }) => (
          <Select
            key={id}
            label={`${name} (${where})`}
            value={answers[id] ?? ""}
            onChange={({ target }) => note({ answers: { ...answers, [id]: target.value } })}
          >
            <option value="" disabled>
              Choose
            </option>
            <Options
              words={Object.fromEntries(
                candidates.map((each) => [each.id, `The same child as ${each.name}, in ${each.className}`]),
              )}
            />
            <option value="new">Another child</option>
          </Select>
        ))}
      </div>
      <Button className="mt-3" onClick={() => change({})}>
        Use these answers
      </Button>
    </Card>
  );
}

function Preview(importer: SchoolImporter & { report: ImportReport }): ReactNode {
  const { report, choices, failure, busy, change, note, confirm } = importer;
  const { format, classes, students, teachers, changes, questions, needsConfirming, leaving, archived } =
    report;
  const waits = questions.length > 0 || (needsConfirming && !choices.confirm);
  return (
    <>
      <Card
        title={format}
        about={`${classes} ${classes === 1 ? "class" : "classes"}, ${counted(students, "student")} and ${counted(teachers, "teacher")}.`}
      >
        <ClassPicker
          listed={report.listed}
          without={choices.without ?? []}
          onChange={(without) => change({ without })}
        />
        <div className="mt-3 grid gap-3 sm:grid-cols-2">
          <Check
            label="Only add"
            help="For a file that lists just part of the school. No enrollment ends."
            checked={choices.addOnly ?? false}
            onChange={({ target }) => change({ addOnly: target.checked })}
          />
          <TextField
            label="Teachers’ email domain (optional)"
            placeholder="school.example"
            help="For a file that gives only their user names."
            onBlur={({ target }) =>
              target.value.trim() !== (choices.domain ?? "") &&
              change({ domain: target.value.trim() || undefined })
            }
          />
        </div>
      </Card>
      {questions.length > 0 && <Questions {...importer} />}
      <Card title="What will change" about="Nothing is stored until you press Import.">
        <div aria-busy={busy} className="flex flex-col items-start gap-3">
          <Changes report={report} />
          {archived.length > 0 && (
            <p className="text-sm wrap-anywhere">To be archived: {archived.join(", ")}.</p>
          )}
          {needsConfirming && (
            <Check
              className="rounded-xl bg-sun-soft px-3"
              label={`Yes, ${leaving} children leave a class`}
              help="That is right for a new year. Otherwise the file may be cut short. Their work is kept either way."
              checked={choices.confirm ?? false}
              onChange={({ target }) => note({ confirm: target.checked })}
            />
          )}
          <Button
            tone="primary"
            disabled={busy || waits || changes === 0 || failure !== null}
            onClick={() => void confirm()}
          >
            Import
          </Button>
        </div>
      </Card>
    </>
  );
}

export function SchoolImportForm({ address }: { address: string }): ReactNode {
  const importer = useSchoolImport();
  const { report, choices, failure, busy, done, choose, change } = importer;
  if (report && done) {
    const links = report.invitations.map(({ name, email, path }) => [name, email, address + path].join("\t"));
    return (
      <Card title="Imported">
        <div className="flex flex-col gap-3">
          <Changes report={report} />
          {links.length > 0 && (
            <TextArea
              label="Invitations"
              help="Send each teacher their own link. Each works once, for 7 days, and is shown only now. You can make a new one under Admin."
              rows={Math.min(12, links.length + 1)}
              value={links.join("\n")}
              wrap="off"
              readOnly
            />
          )}
          <LinkButton href="/teach/school" className="self-start">
            See the school
          </LinkButton>
        </div>
      </Card>
    );
  }
  return (
    <>
      <Card>
        <TextField
          label="The export"
          help="A OneRoster or School Data Sync export, as a zip or as all its CSV files together; or one spreadsheet with a class and a teacher for each child. Passwords and birth dates are never stored."
          type="file"
          className="[&_input]:file:mr-3 [&_input]:file:cursor-pointer [&_input]:file:font-semibold [&_input]:file:text-brand [&_input]:file:underline"
          multiple
          onChange={({ target }) => void choose([...(target.files ?? [])])}
        />
        {(failure?.code === "encoding" || choices.encoding) && (
          <Select
            label="Encoding"
            className="mt-3"
            value={choices.encoding}
            onChange={({ target }) => change({ encoding: target.value as Encoding })}
          >
            <Options words={ENCODINGS} />
          </Select>
        )}
      </Card>
      <Notice tone="error" className="wrap-anywhere">
        {failure?.error}
      </Notice>
      <Notice>{busy && !report && "Reading the export…"}</Notice>
      {report && <Preview {...importer} report={report} />}
    </>
  );
}
