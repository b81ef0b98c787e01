"use client";

import { Merge } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { DataTable } from "@/components/ui/data-table";
import { Check, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { send, type Reply } from "@/lib/client/post";
import { useSubmit } from "@/lib/client/use-submit";
import type { MergeChoice, MergePreview, RecordSummary } from "@/lib/server/students/preview-merge";
import { FormDialog } from "@/components/teach/forms/form-dialog";

const FACTS: Record<keyof RecordSummary, string> = {
  name: "Name",
  place: "Class",
  externalId: "ID",
  games: "Games",
  questions: "Questions",
  lastAnswered: "Last answer",
};

function Comparison({ preview: { kept, other, merged, warnings } }: { preview: MergePreview }): ReactNode {
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="warning" className="text-sm">
          These may be two children. {warnings.join(" ")}
        </Notice>
      )}
      <DataTable caption="The two records, and the one that they become">
        <thead>
          <tr>
            <td />
            <th scope="col">Kept</th>
            <th scope="col">Other</th>
            <th scope="col">Merged</th>
          </tr>
        </thead>
        <tbody className="text-sm">
          {(Object.keys(FACTS) as (keyof RecordSummary)[]).map((fact) => (
            <tr key={fact} className="*:py-1! max-sm:*:px-1!">
              <th scope="row">{FACTS[fact]}</th>
              <td>{kept[fact] ?? "None"}</td>
              <td>{other[fact] ?? "None"}</td>
              <td className="font-semibold">{merged[fact] ?? "None"}</td>
            </tr>
          ))}
        </tbody>
      </DataTable>
      <p className="text-sm">
        All work is kept. The other record’s card and pictures stop working. This cannot be undone.
      </p>
    </>
  );
}

function MergeDialog({ records, onClose }: { records: MergeChoice[]; onClose: () => void }): ReactNode {
  const { submit, busy, error } = useSubmit();
  const [pair, setPair] = useState({ keptId: "", otherId: "" });
  const [preview, setPreview] = useState<Reply<MergePreview> | null>(null);
  const latest = useRef(pair);

  async function choose(next: typeof pair): Promise<void> {
    latest.current = next;
    setPair(next);
    setPreview(null);
    const { keptId, otherId } = next;
    if (!keptId || !otherId) return;
    const request = { studentId: keptId, body: { otherId } };
    const reply = await send("POST /api/students/[studentId]/merge/preview", request);
    if (latest.current === next) setPreview(reply);
  }

  async function merge(form: FormData): Promise<void> {
    // With no preview on show, load it instead of merging: the teacher must see it first.
    if (!preview?.ok) return choose({ ...pair });
    const request = {
      studentId: pair.keptId,
      body: { otherId: pair.otherId, bothClasses: form.has("bothClasses") },
    };
    if (await submit("POST /api/students/[studentId]/merge", request)) onClose();
  }

  const picker = (field: keyof typeof pair, label: string, help: string): ReactNode => (
    <Select
      {...{ label, help }}
      required
      value={pair[field]}
      onChange={({ target }) => void choose({ ...pair, [field]: target.value })}
    >
      <option value="">Choose</option>
      {records.map(({ id, name, elsewhere }) => (
        <option key={id} value={id}>
          {elsewhere === null ? name : `${name}, in ${elsewhere}`}
        </option>
      ))}
    </Select>
  );
  return (
    <FormDialog
      title="Merge two records"
      button="Merge"
      busy={busy}
      error={preview?.ok === false ? preview.error : error}
      onSubmit={merge}
      onClose={onClose}
    >
      <div className="grid gap-3 sm:grid-cols-2">
        {picker("keptId", "Record to keep", "Its name and sign-in card stay.")}
        {picker("otherId", "The same child’s other record", "Its work moves to the kept one.")}
      </div>
      {records.some(({ id, elsewhere }) => elsewhere !== null && Object.values(pair).includes(id)) && (
        <Check name="bothClasses" label="The child is in both classes" />
      )}
      {preview?.ok && <Comparison preview={preview.data} />}
    </FormDialog>
  );
}

export function MergeRecords({ records }: { records: MergeChoice[] }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Merge aria-hidden className="size-5" />
        Merge two records
      </Button>
      {open && <MergeDialog records={records} onClose={() => setOpen(false)} />}
    </>
  );
}
