"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { WhoFor } from "@/components/teach/assignments/who-for";
import { reportHalfTyped } from "@/components/teach/forms/half-typed";
import { onSubmitted } from "@/components/teach/forms/on-submitted";
import { GRADE_WORDS, rangeInWords } from "@/components/teach/words";
import { Button, LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Chip, ChipGroup } from "@/components/ui/chip";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import { KINDERGARTEN, PATH_MINUTES, rangeOfGrade, USUAL_MINUTES } from "@/lib/path/child";
import { classAddress } from "@/lib/reports/addresses";
import { StageSelect } from "./stage-select";

interface Settings {
  title?: string;
  minutes: number | null;
  firstStage: number | null;
  lastStage: number | null;
  studentIds: string[] | null;
  startsOn: string | null;
}

const NEW_PATH: Settings = {
  minutes: USUAL_MINUTES,
  firstStage: null,
  lastStage: null,
  studentIds: null,
  startsOn: null,
};

interface Props {
  classId: string;
  grade: number | null;
  students: { id: string; name: string }[];
  /** Without it, the form puts the class on the path. */
  saved?: { assignmentId: string; basis: string; settings: Settings };
}

export function PathForm({ classId, students, ...first }: Props): ReactNode {
  // Kept in state, so that a refresh of the page's data cannot hide a colleague's change from the server's check.
  const [{ saved, grade: gradeShown }] = useState(first);
  const router = useRouter();
  const { submit, busy, error } = useSubmit();
  const [grade, setGrade] = useState(gradeShown);
  const [draft, setDraft] = useState(saved?.settings ?? NEW_PATH);
  const [done, setDone] = useState(false);
  const change = (changes: Partial<Settings>): void => setDraft((before) => ({ ...before, ...changes }));
  const back = classAddress(classId, saved && `assignments/${saved.assignmentId}`);
  const usual = rangeOfGrade(grade);

  async function save(_: FormData, form: HTMLFormElement): Promise<void> {
    if (done || reportHalfTyped(form)) return;
    const body = {
      ...draft,
      path: true,
      minutes: PATH_MINUTES.find((each) => each === draft.minutes),
      grade: grade === gradeShown ? undefined : grade,
    };
    const reply = saved
      ? await submit("PUT /api/assignments/[assignmentId]", {
          assignmentId: saved.assignmentId,
          body: { ...body, basis: saved.basis },
        })
      : await submit("POST /api/classes/[classId]/assignments", { classId, body });
    if (!reply) return;
    setDone(true);
    router.push(back);
    router.refresh();
  }

  return (
    <Card
      title={saved ? "Edit the path" : "The path"}
      about={
        saved
          ? "Every child keeps their facts. To move one child, open their page."
          : "Assign it once. Pipsum finds where each child is, and gives them the right facts and a game every day, all year."
      }
      className="border-2 border-brand!"
    >
      <form method="post" noValidate onSubmit={onSubmitted(save)} className="flex flex-col gap-3">
        <div className="flex flex-wrap items-end gap-x-8 gap-y-3">
          <ChipGroup legend="Grade">
            {GRADE_WORDS.map((words, each) => (
              <Chip
                key={words}
                type="radio"
                name="grade"
                aria-label={words}
                checked={grade === each}
                onChange={() => setGrade(each)}
              >
                {each || "K"}
              </Chip>
            ))}
          </ChipGroup>
          <ChipGroup legend="Minutes a day">
            {PATH_MINUTES.map((minutes) => (
              <Chip
                key={minutes}
                type="radio"
                name="minutes"
                aria-label={`${minutes} minutes`}
                checked={draft.minutes === minutes}
                onChange={() => change({ minutes })}
              >
                {minutes}
              </Chip>
            ))}
          </ChipGroup>
          <div className="flex gap-2 max-sm:w-full">
            <Button type="submit" tone="primary" className="px-6 max-sm:flex-1" aria-disabled={busy || done}>
              {saved ? "Save" : "Start the path"}
            </Button>
            {saved && (
              <LinkButton tone="quiet" href={back}>
                Cancel
              </LinkButton>
            )}
          </div>
        </div>
        <Notice tone="error">{error}</Notice>
        <p className="text-sm text-muted">
          {rangeInWords(grade, draft)}
          {grade === KINDERGARTEN &&
            gradeShown !== grade &&
            " Every question will be read aloud, so headphones help."}
        </p>
        <details open={saved !== undefined}>
          <summary className="w-fit rounded-lg py-1 font-medium">
            More options for the path{" "}
            <span className="ml-1 text-sm font-normal text-muted">Stages, first day and who</span>
          </summary>
          <div className="my-3 grid gap-4 sm:grid-cols-3">
            <StageSelect
              label="Placement begins at"
              otherwise={`As for the grade: stage ${usual.firstStage}`}
              value={draft.firstStage}
              onChange={(firstStage) => change({ firstStage })}
            />
            <StageSelect
              label="Last stage"
              otherwise={`As for the grade: stage ${usual.lastStage}`}
              value={draft.lastStage}
              onChange={(lastStage) => change({ lastStage })}
            />
            <TextField
              label="First day (optional)"
              type="date"
              value={draft.startsOn ?? ""}
              onChange={({ target }) => change({ startsOn: target.value || null })}
            />
          </div>
          <WhoFor
            students={students}
            studentIds={draft.studentIds}
            onChange={(studentIds) => change({ studentIds })}
          />
        </details>
      </form>
    </Card>
  );
}
