"use client";

import { CircleCheck, FileSpreadsheet } from "lucide-react";
import { useState, type DragEvent, type ReactNode } from "react";
import { Button, buttonClass, LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { TextArea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import type { Imported } from "@/lib/server/roster/confirm-import";
import { Preview, students } from "./preview";
import { EncodingChoice } from "./reading-choices";
import { useImport } from "./use-import";

function FilePicker({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) onFile(file);
  };
  return (
    <div
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
      className="flex flex-col items-center justify-center gap-3 rounded-xl border border-dashed border-edge bg-paper p-5 text-center"
    >
      <FileSpreadsheet aria-hidden className="size-10 text-brand" />
      <p className="font-medium">Or use the list your school gave you</p>
      <label
        className={buttonClass({
          className: "cursor-pointer outline-offset-2 outline-sky has-focus-visible:outline-3",
        })}
      >
        Choose a file
        <input
          type="file"
          className="sr-only"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) onFile(file);
            // So that the same file can be chosen again once it is corrected.
            target.value = "";
          }}
        />
      </label>
      <p className="max-w-sm text-sm text-muted">
        Excel (.xlsx), CSV, TSV or text, up to 5 MB. Only names and gradebook IDs are kept.
      </p>
    </div>
  );
}

function Done({
  imported,
  base,
  onMore,
}: {
  imported: Imported;
  base: string;
  onMore: () => void;
}): ReactNode {
  const { added, updated } = imported;
  return (
    <Card className="flex flex-col items-center gap-4 py-10 text-center">
      <CircleCheck aria-hidden className="size-12 text-good" />
      <h2 ref={(heading) => heading?.focus()} tabIndex={-1} className="text-xl font-semibold outline-none">
        {[added > 0 && `${students(added)} added`, updated > 0 && `${students(updated)} updated`]
          .filter(Boolean)
          .join(", ")}
      </h2>
      <div className="flex flex-wrap justify-center gap-2">
        <LinkButton tone="primary" href={`${base}/assignments/new`}>
          Assign work
        </LinkButton>
        <LinkButton href={`${base}/cards`}>Print sign-in cards</LinkButton>
        <Button onClick={onMore}>Add more</Button>
      </div>
    </Card>
  );
}

export function ImportForm({ classId, base }: { classId: string; base: string }): ReactNode {
  const importer = useImport(classId);
  const { draft, preview, imported, failure, busy } = importer;
  const [text, setText] = useState("");

  if (imported) {
    const addMore = (): void => {
      setText("");
      importer.startOver();
    };
    return <Done imported={imported} base={base} onMore={addMore} />;
  }
  if (draft && preview) return <Preview importer={importer} draft={draft} preview={preview} />;
  return (
    <Card title="Add students" about="You will see who is added before anything is saved.">
      {failure && (
        <div className="mb-4 flex flex-col gap-3">
          <Notice tone="error">{failure.error}</Notice>
          {draft && failure.code === "encoding" && (
            <div className="max-w-sm">
              <EncodingChoice draft={draft} onChange={(next) => void importer.show(next)} />
            </div>
          )}
        </div>
      )}
      <div className="grid gap-5 md:grid-cols-2">
        <form
          className="flex flex-col gap-3"
          onSubmit={(event) => {
            event.preventDefault();
            void importer.show({ list: { text }, fileName: null, options: {}, answers: {} });
          }}
        >
          <TextArea
            label="Paste names"
            help="One student a line. Cells copied from a spreadsheet work too."
            placeholder={"Ada Moreno\nOkafor, Ben\nCleo"}
            rows={8}
            required
            autoFocus
            spellCheck={false}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <Button type="submit" tone="primary" disabled={busy} className="self-start">
            Preview
          </Button>
        </form>
        <FilePicker onFile={importer.showFile} />
      </div>
    </Card>
  );
}
