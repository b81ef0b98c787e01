"use client";

import { PencilLine } from "lucide-react";
import { useState, type ReactNode } from "react";
import { FormDialog } from "@/components/teach/forms/form-dialog";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import type { Day } from "@/lib/calendar/days";
import { useSubmit } from "@/lib/client/use-submit";
import { FORMS } from "@/lib/path/checkup-forms";
import { CHECKUP_LENGTH, type CheckupKind } from "@/lib/path/checkups";
import { kindIn, KindSelect } from "./kind-select";

interface Props {
  classId: string;
  kind: CheckupKind;
  today: Day;
  students: { id: string; name: string }[];
}

const BOX = "h-9 w-20 rounded-lg border border-edge px-2";

export function PaperResults({ classId, kind, today, students }: Props): ReactNode {
  const { submit, busy, error } = useSubmit();
  const [open, setOpen] = useState(false);
  // A time with no number right would be dropped in silence, so that box is then required.
  const [timed, setTimed] = useState<Record<string, boolean>>({});

  async function save(form: FormData): Promise<void> {
    const number = (name: string): number | null => (form.get(name) ? Number(form.get(name)) : null);
    const results = students.flatMap(({ id }) => {
      const right = number(`right ${id}`);
      return right === null ? [] : { studentId: id, right, seconds: number(`seconds ${id}`) };
    });
    const body = { kind: kindIn(form), day: String(form.get("day")), form: number("form"), results };
    if (await submit("POST /api/classes/[classId]/results", { classId, body })) close();
  }

  function close(): void {
    setOpen(false);
    setTimed({});
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <PencilLine aria-hidden className="size-5" />
        Type in from paper
      </Button>
      {open && (
        <FormDialog
          title="Results on paper"
          button="Save"
          {...{ busy, error }}
          onSubmit={save}
          onClose={close}
        >
          <KindSelect first={kind} />
          <div className="grid grid-cols-2 gap-3">
            <TextField label="Taken on" name="day" type="date" required max={today} defaultValue={today} />
            <TextField label="Form (optional)" name="form" type="number" min={1} max={FORMS} />
          </div>
          <table className="text-left text-sm">
            <caption className="pb-2 text-left text-muted">
              Leave out anyone who did not take it. With the seconds, Pipsum also works out “right a minute”.
            </caption>
            <thead>
              <tr>
                <th scope="col" className="w-full">
                  Student
                </th>
                <th scope="col">Right</th>
                <th scope="col">Seconds</th>
              </tr>
            </thead>
            <tbody>
              {students.map(({ id, name }) => (
                <tr key={id}>
                  <th scope="row" className="font-normal wrap-anywhere">
                    {name}
                  </th>
                  <td className="py-0.5 pr-2">
                    <input
                      name={`right ${id}`}
                      aria-label={`Right of ${CHECKUP_LENGTH}: ${name}`}
                      type="number"
                      min={0}
                      max={CHECKUP_LENGTH}
                      required={timed[id]}
                      className={BOX}
                    />
                  </td>
                  <td>
                    <input
                      name={`seconds ${id}`}
                      aria-label={`Seconds: ${name}`}
                      type="number"
                      min={5}
                      max={3600}
                      onChange={({ target }) => setTimed({ ...timed, [id]: target.value !== "" })}
                      className={BOX}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </FormDialog>
      )}
    </>
  );
}
