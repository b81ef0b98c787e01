"use client";

import clsx from "clsx";
import { Eye, EyeOff, LockOpen, Printer } from "lucide-react";
import { Fragment, useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { Picture } from "@/components/child/sign-in/picture";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Badge, Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import { CardDialog, type ListedStudent } from "./card-dialog";

interface Props {
  classId: string;
  students: ListedStudent[];
  /** The class has no cards yet for Pipsum's present address. */
  needsCards: boolean;
}

const CARDS_PER_PAGE = 8;

function inPages(students: ListedStudent[]): ListedStudent[][] {
  return Array.from({ length: Math.ceil(students.length / CARDS_PER_PAGE) }, (_, page) =>
    students.slice(page * CARDS_PER_PAGE, (page + 1) * CARDS_PER_PAGE),
  );
}

export function CardList({ classId, students, needsCards }: Props): ReactNode {
  const { submit, error } = useSubmit();
  const [picturesShown, setPicturesShown] = useState(false);
  const [openId, setOpenId] = useState<string | null>(null);
  const [printOnlyId, setPrintOnlyId] = useState<string | null>(null);
  const open = students.find((student) => student.id === openId);
  const toPrint = students.filter((student) => !printOnlyId || student.id === printOnlyId);

  const [askIfPrinted, setAskIfPrinted] = useState(false);

  async function notePrinted(): Promise<void> {
    if (await submit("POST /api/classes/[classId]/cards/printed", { classId })) setAskIfPrinted(false);
  }

  // Browsers do not say whether printing was cancelled, so ask the teacher. `afterprint` also catches the
  // browser's own Print menu.
  const afterPrint = useEffectEvent(() => printOnlyId ?? setAskIfPrinted(true));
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
    if (!onlyId) setAskIfPrinted(true);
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
        {askIfPrinted && needsCards && (
          <Notice tone="warning" className="mb-3 flex flex-wrap items-center gap-2">
            <span className="mr-auto font-medium">Did the cards print?</span>
            <Button tone="primary" size="small" onClick={() => void notePrinted()}>
              Yes, they printed
            </Button>
            <Button size="small" onClick={() => setAskIfPrinted(false)}>
              Not yet
            </Button>
          </Notice>
        )}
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
                    onClick={() =>
                      void submit("POST /api/students/[studentId]/unlock", { studentId: student.id })
                    }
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
      <div className="hidden print:block">
        <style>{"@page { margin: 12mm }"}</style>
        {/* Safari cuts through the cards of a grid that is longer than the paper, so each page has its own. */}
        {inPages(toPrint).map((page, index) => (
          <div
            key={index}
            className={clsx("grid grid-cols-[90mm_90mm] justify-center", index > 0 && "break-before-page")}
          >
            {page.map((student) => (
              <Fragment key={student.id}>{student.face}</Fragment>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
