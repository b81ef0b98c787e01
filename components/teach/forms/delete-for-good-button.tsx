"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { useSubmit } from "@/lib/client/use-submit";
import { FormDialog } from "./form-dialog";

interface Props {
  target: { classId: string } | { studentId: string };
  /** The teacher must type it, and the server checks what they typed. */
  name: string;
  title: string;
  text: string;
  /** Where to go afterwards. */
  leadsTo: string;
}

export function DeleteForGoodButton({ target, name, title, text, leadsTo }: Props): ReactNode {
  const router = useRouter();
  const { submit, busy, error } = useSubmit();
  const [asking, setAsking] = useState(false);
  const [typed, setTyped] = useState("");

  async function erase(): Promise<void> {
    const body = { name: typed };
    const reply =
      "classId" in target
        ? await submit("DELETE /api/classes/[classId]", { ...target, body })
        : await submit("DELETE /api/students/[studentId]", { ...target, body });
    if (!reply) return;
    setAsking(false);
    router.push(leadsTo);
  }

  return (
    <>
      <Button tone="danger" onClick={() => setAsking(true)}>
        Delete…
      </Button>
      {asking && (
        <FormDialog
          button="Delete for good"
          tone="danger"
          {...{ title, busy, error }}
          onSubmit={erase}
          onClose={() => setAsking(false)}
        >
          <p className="wrap-anywhere">{text}</p>
          <TextField
            label={`Type “${name}” to confirm`}
            autoComplete="off"
            required
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </FormDialog>
      )}
    </>
  );
}
