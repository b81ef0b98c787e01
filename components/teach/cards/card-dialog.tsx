"use client";

import { Printer } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Check } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";

export interface ListedStudent {
  id: string;
  name: string;
  pictures: string[];
  locked: boolean;
  /** The card as it is printed. */
  face: ReactNode;
}

const CHANGES = {
  "reset-pictures": {
    warning:
      "The student is signed out and gets three new pictures. The QR code on the old card keeps working.",
    confirm: "Give new pictures",
    done: "These are the new pictures.",
  },
  "void-card": {
    warning:
      "For a lost card. The student is signed out, and the QR code on every card printed so far stops working.",
    confirm: "Void the card",
    done: "The old card is void. Print this new one.",
  },
};

type Change = keyof typeof CHANGES;

interface Props {
  student: ListedStudent;
  onPrint: () => void;
  onClose: () => void;
}

export function CardDialog({ student, onPrint, onClose }: Props): ReactNode {
  const { submit, busy, error } = useSubmit();
  const [asked, setAsked] = useState<Change | null>(null);
  const [done, setDone] = useState<Change | null>(null);
  const [keepPictures, setKeepPictures] = useState(false);

  async function confirm(change: Change): Promise<void> {
    const studentId = student.id;
    const reply =
      change === "void-card"
        ? await submit("POST /api/students/[studentId]/void-card", { studentId, body: { keepPictures } })
        : await submit("POST /api/students/[studentId]/reset-pictures", { studentId });
    if (!reply) return;
    setAsked(null);
    setDone(change);
  }

  return (
    <Dialog title={student.name} onClose={onClose}>
      <div className="flex flex-col gap-3">
        <div className="flex justify-center">{student.face}</div>
        <Notice tone="error">{error}</Notice>
        {asked ? (
          <>
            <Notice tone="warning">{CHANGES[asked].warning}</Notice>
            {asked === "void-card" && (
              <Check
                label="Keep the same pictures"
                help="They are printed on the lost card too."
                checked={keepPictures}
                onChange={(event) => setKeepPictures(event.target.checked)}
              />
            )}
            <div className="flex justify-end gap-2">
              <Button autoFocus onClick={() => setAsked(null)}>
                Cancel
              </Button>
              <Button tone="primary" disabled={busy} onClick={() => void confirm(asked)}>
                {CHANGES[asked].confirm}
              </Button>
            </div>
          </>
        ) : (
          <>
            <Notice tone="good">{done && CHANGES[done].done}</Notice>
            <div className="flex flex-wrap justify-center gap-2">
              <Button tone="primary" onClick={onPrint}>
                <Printer aria-hidden className="size-5" /> Print this card
              </Button>
              <Button onClick={() => setAsked("reset-pictures")}>New pictures</Button>
              <Button tone="danger" onClick={() => setAsked("void-card")}>
                Void card
              </Button>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
