"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/field";
import { useSubmit } from "@/lib/client/use-submit";
import { FormDialog } from "./form-dialog";
import { Options } from "./options";

interface Props {
  /** An assignment is copied, and a student is moved. */
  item: { assignmentId: string } | { studentId: string; fromClassId: string };
  title: string;
  about: string;
  classes: { id: string; name: string }[];
}

/** Moves or copies something to one of the teacher's classes. */
export function ToClassButton({ item, title, about, classes }: Props): ReactNode {
  const router = useRouter();
  const { submit, busy, error } = useSubmit();
  const [open, setOpen] = useState(false);
  const [verb, tab] = "studentId" in item ? ["Move", "students"] : ["Copy", "assignments"];

  async function send(form: FormData): Promise<void> {
    const body = { classId: String(form.get("classId")) };
    const reply =
      "studentId" in item
        ? await submit("POST /api/students/[studentId]/move", {
            studentId: item.studentId,
            body: { ...body, fromClassId: item.fromClassId },
          })
        : await submit("POST /api/assignments/[assignmentId]/copy", { ...item, body });
    if (!reply) return;
    setOpen(false);
    router.push(`/teach/classes/${body.classId}/${tab}`);
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>{verb}…</Button>
      {open && (
        <FormDialog
          title={title}
          button={verb}
          {...{ busy, error }}
          onSubmit={send}
          onClose={() => setOpen(false)}
        >
          <Select label="To class" name="classId" help={about}>
            <Options words={Object.fromEntries(classes.map(({ id, name }) => [id, name]))} />
          </Select>
        </FormDialog>
      )}
    </>
  );
}
