"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Chip } from "@/components/ui/chip";
import { reportHalfTyped } from "@/components/teach/forms/half-typed";
import { onSubmitted } from "@/components/teach/forms/on-submitted";
import { amountInWords, counted, DICE_WORDS } from "@/components/teach/words";
import { Button, LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import type { Preset } from "@/lib/engine/game";
import { matchingPreset, requestFor, rulesInUse, type Draft, type GameChoice } from "./draft";
import { MoreOptions } from "./more-options";
import { PresetPicker } from "./preset-picker";
import { TryIt } from "./try-it";
import { WhoFor } from "./who-for";

interface Props {
  classId: string;
  /** Without it, the form makes a new assignment. */
  assignmentId?: string;
  initial: Draft;
  games: GameChoice[];
  students: { id: string; name: string }[];
  /** The path is offered above, so the form waits until a game is chosen, and the page has one button. */
  belowPath?: boolean;
}

interface PartProps {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

function HowMuch({ draft, change }: PartProps): ReactNode {
  const { daily } = draft;
  const amount = daily ? "questionsPerDay" : "games";
  return (
    <Card title="How much, and when?">
      <div role="radiogroup" aria-label="How much?" className="flex flex-wrap gap-2">
        <Chip type="radio" name="daily" checked={!daily} onChange={() => change({ daily: false })}>
          A number of games
        </Chip>
        <Chip type="radio" name="daily" checked={daily} onChange={() => change({ daily: true })}>
          Questions each school day
        </Chip>
      </div>
      <div className="mt-4 grid gap-3 sm:grid-cols-3">
        <TextField
          label={daily ? "Questions a day" : "Games"}
          type="number"
          min={1}
          value={draft[amount]}
          onChange={(event) => change({ [amount]: event.target.value })}
        />
        <TextField
          label="Starts (optional)"
          type="date"
          value={draft.startsOn}
          onChange={(event) => change({ startsOn: event.target.value })}
        />
        <TextField
          label={daily ? "Last day (optional)" : "Due (optional)"}
          type="date"
          value={draft.dueOn}
          onChange={(event) => change({ dueOn: event.target.value })}
        />
      </div>
      {draft.dueOn && !daily && (
        <p className="mt-2 text-sm text-muted">Late work is marked, never refused.</p>
      )}
    </Card>
  );
}

export function AssignmentForm({
  classId,
  assignmentId,
  initial,
  games,
  students,
  belowPath,
}: Props): ReactNode {
  const router = useRouter();
  const { submit, busy, error } = useSubmit();
  const [draft, setDraft] = useState(initial);
  const [saved, setSaved] = useState(false);
  const [waiting, setWaiting] = useState(belowPath);
  const change = (changes: Partial<Draft>): void => setDraft((before) => ({ ...before, ...changes }));
  const game = games.find(({ id }) => id === draft.game);
  if (!game) return null;
  const preset = matchingPreset(game, draft.rules);
  const list = `/teach/classes/${classId}/assignments`;
  const back = assignmentId ? `${list}/${assignmentId}` : list;

  const choose = ({ id, offersPracticeDice }: GameChoice, { rules }: Preset): void => {
    setWaiting(false);
    change({ game: id, rules, dice: draft.dice === "practice" && !offersPracticeDice ? "fair" : draft.dice });
  };

  const save = async (_: FormData, form: HTMLFormElement): Promise<void> => {
    if (saved || waiting || reportHalfTyped(form)) return;
    const body = requestFor(game, draft);
    const reply = assignmentId
      ? await submit("PUT /api/assignments/[assignmentId]", {
          assignmentId,
          body: { ...body, basis: draft.basis },
        })
      : await submit("POST /api/classes/[classId]/assignments", { classId, body });
    if (!reply) return;
    setSaved(true);
    router.push(back);
    router.refresh();
  };

  const summary = [
    amountInWords(
      draft.daily ? { questionsPerDay: Number(draft.questionsPerDay) } : { games: Number(draft.games) },
    ),
    draft.studentIds ? counted(draft.studentIds.length, "student") : "whole class",
    draft.dice !== "fair" && !game.soloOnly && DICE_WORDS[draft.dice].toLowerCase(),
  ];

  return (
    // `noValidate`, because the browser cannot point at a bad field while "More options" is closed. The server checks instead.
    <form
      method="post"
      noValidate
      onSubmit={onSubmitted(save)}
      className="flex flex-col gap-4 **:scroll-mb-32"
    >
      <Card
        title={assignmentId ? "Edit the assignment" : belowPath ? "Or choose one game" : "Choose a game"}
        about={assignmentId && "Games in progress keep the rules they began with."}
      >
        <PresetPicker games={games} chosen={waiting ? undefined : preset?.id} onChoose={choose} />
      </Card>
      {!waiting && (
        <>
          <div className="grid gap-4 lg:grid-cols-2">
            <HowMuch {...{ draft, change }} />
            <Card title="Who is it for?">
              <WhoFor
                students={students}
                studentIds={draft.studentIds}
                onChange={(studentIds) => change({ studentIds })}
              />
            </Card>
          </div>
          <MoreOptions {...{ game, draft, change }} defaultTitle={(preset ?? game).name} />
          <div className="sticky bottom-0 flex flex-wrap items-center justify-end gap-2 rounded-t-2xl border border-line bg-white px-4 py-2.5 shadow-card">
            <Notice tone="error" className="w-full">
              {error}
            </Notice>
            <p className="min-w-0 flex-1 basis-64 text-sm text-muted sm:text-base">
              <strong className="font-semibold text-ink">
                {preset?.name ?? `${game.name} with your own rules`}
              </strong>{" "}
              · {summary.filter(Boolean).join(" · ")}
            </p>
            <LinkButton tone="quiet" href={back}>
              Cancel
            </LinkButton>
            <TryIt game={game.id} rules={rulesInUse(game, draft.rules)} inNewTab />
            <Button type="submit" tone="primary" aria-disabled={busy || saved}>
              {assignmentId ? "Save" : "Assign"}
            </Button>
          </div>
        </>
      )}
    </form>
  );
}
