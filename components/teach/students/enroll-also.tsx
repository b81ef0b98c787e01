"use client";

import { useState, type ReactNode } from "react";
import { FormDialog } from "@/components/teach/forms/form-dialog";
import { Options } from "@/components/teach/forms/options";
import { Button } from "@/components/ui/button";
import { Select, TextField } from "@/components/ui/field";
import { useSubmit } from "@/lib/client/use-submit";

interface Props {
  studentId: string;
  name: string;
  /** The teacher's own classes that the child is not in. */
  classes: { id: string; name: string }[];
}

export function EnrollAlso({ studentId, name, classes }: Props): ReactNode {
  const { submit, busy, error } = useSubmit();
  const [open, setOpen] = useState(false);
  const [classId, setClassId] = useState("");

  async function add(form: FormData): Promise<void> {
    const route = "POST /api/students/[studentId]/enroll";
    const added = classId
      ? await submit(route, { studentId, body: { classId } })
      : await submit(route, { studentId, body: { code: String(form.get("code")) } });
    if (added) setOpen(false);
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>Add to a class…</Button>
      {open && (
        <FormDialog
          title={`Add ${name} to another class`}
          button="Add"
          {...{ busy, error }}
          onSubmit={add}
          onClose={() => setOpen(false)}
        >
          {classes.length > 0 && (
            <Select label="Class" value={classId} onChange={({ target }) => setClassId(target.value)}>
              <option value="">A colleague’s class</option>
              <Options words={Object.fromEntries(classes.map((each) => [each.id, each.name]))} />
            </Select>
          )}
          {!classId && (
            <TextField
              label="Their class code"
              name="code"
              required
              maxLength={40}
              autoComplete="off"
              help="That class’s teachers will see the child’s work, supports and notes."
            />
          )}
        </FormDialog>
      )}
    </>
  );
}
