"use client";

import { Eye, EyeOff, LockOpen, Printer } from "lucide-react";
import { Fragment, useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { Picture } from "@/components/sign-in/picture";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Badge, Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import { CardDialog, type ListedStudent } from "./card-dialog";

export function CardList({ classId, students }: { classId: string; students: ListedStudent[] }): ReactNode {
  const { submit, error } = useSubmit();
  const [picturesShown, setPicturesShown] = useState(false);
  const [openId, setOpenId] = useState<string | null>(null);
  const [printOnlyId, setPrintOnlyId] = useState<string | null>(null);
  const open = students.find((student) => student.id === openId);
  const toPrint = students.filter((student) => !printOnlyId || student.id === printOnlyId);

  const notePrinted = (): void => void submit(`/api/classes/${classId}/cards/printed`);

  // Printing from the browser's menu counts too.
  const afterPrint = useEffectEvent(() => printOnlyId ?? notePrinted());
  useEffect(() => {
    const listener = (): void => void afterPrint();
    window.addEventListener("afterprint", listener);
    return () => window.removeEventListener("afterprint", listener);
  }, []);

  function print(onlyId: string | null): void {
    flushSync(() => {
      setPrintOnlyId(onlyId);
      setOpenId(null);
    });
    if (!onlyId) notePrinted();
    window.print();
  }

  const EyeIcon = picturesShown ? EyeOff : Eye;
  const actions = (
    <>
      <Button onClick={() => setPicturesShown(!picturesShown)}>
        <EyeIcon aria-hidden className="size-5" /> {picturesShown ? "Hide pictures" : "Show pictures"}
      </Button>
      <Button tone="primary" onClick={() => print(null)}>
        <Printer aria-hidden className="size-5" /> Print all cards
      </Button>
    </>
  );

  return (
    <>
      <Card
        title="Sign-in cards"
        about="Eight to a page, each in the student's language."
        actions={actions}
        className="print:hidden"
      >
        <Notice tone="error">{error}</Notice>
        <ul className="grid gap-x-8 md:grid-cols-2">
          {students.map((student) => (
            <li
              key={student.id}
              className="flex min-h-12 flex-wrap items-center justify-end gap-x-2 border-t border-line py-1"
            >
              <span className="min-w-16 flex-1 font-medium wrap-anywhere">{student.name}</span>
              {student.locked && (
                <div className="order-last flex w-full items-center gap-2 pb-1">
                  <Badge tone="warning">Locked</Badge>
                  <Button
                    size="small"
                    aria-label={`Unlock ${student.name}`}
                    onClick={() => void submit(`/api/students/${student.id}/unlock`)}
                  >
                    <LockOpen aria-hidden className="size-4" /> Unlock
                  </Button>
                </div>
              )}
              {picturesShown &&
                student.pictures.map((name) => (
                  <Picture key={name} name={name} label={name} className="size-8" />
                ))}
              <Button
                tone="quiet"
                size="small"
                aria-label={`Show card of ${student.name}`}
                onClick={() => setOpenId(student.id)}
              >
                Show card
              </Button>
            </li>
          ))}
        </ul>
      </Card>
      {open && <CardDialog student={open} onPrint={() => print(open.id)} onClose={() => setOpenId(null)} />}
      <div className="hidden grid-cols-[90mm_90mm] justify-center print:grid">
        <style>{"@page { margin: 12mm }"}</style>
        {toPrint.map((student) => (
          <Fragment key={student.id}>{student.face}</Fragment>
        ))}
      </div>
    </>
  );
}
