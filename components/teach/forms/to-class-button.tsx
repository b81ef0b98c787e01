"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/field";
import { useSubmit } from "@/lib/client/use-submit";
import { FormDialog } from "./form-dialog";
import { Options } from "./options";

interface Props {
  /** A route that takes `{ classId }`. */
  url: string;
  verb: string;
  title: string;
  about: string;
  classes: { id: string; name: string }[];
  /** The tab of the chosen class to open afterwards. */
  tab: string;
}

/** Moves or copies something to one of the teacher's classes. */
export function ToClassButton({ url, verb, title, about, classes, tab }: Props): ReactNode {
  const router = useRouter();
  const { submit, busy, error } = useSubmit();
  const [open, setOpen] = useState(false);

  async function send(form: FormData): Promise<void> {
    const classId = form.get("classId") as string;
    if (!(await submit(url, { classId }))) return;
    setOpen(false);
    router.push(`/teach/classes/${classId}/${tab}`);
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
