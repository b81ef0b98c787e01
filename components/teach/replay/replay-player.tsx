"use client";

import clsx from "clsx";
import { Check, ChevronLeft, ChevronRight, Lightbulb, SkipForward, X } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useReady } from "@/lib/client/use-ready";
import type { Frame, Replay } from "@/lib/server/reports/replay-game";
import { ReplayStage } from "./replay-stage";

function Verdict({ prompt }: Pick<Frame, "prompt">): ReactNode {
  if (!prompt) return <span className="size-4 shrink-0" />;
  if (!prompt.answer) return <Lightbulb aria-hidden className="size-4 shrink-0 text-sun-dark" />;
  const Icon = prompt.missed ? X : Check;
  return (
    <Icon
      role="img"
      aria-hidden={false}
      aria-label={prompt.missed ? "Wrong:" : "Right:"}
      className={clsx("size-4 shrink-0", prompt.missed ? "text-alert" : "text-good")}
    />
  );
}

type Props = Pick<Replay, "frames" | "seats" | "highestFace"> & { start: number };

export function ReplayPlayer({ frames, seats, highestFace, start }: Props): ReactNode {
  const [at, setAt] = useState(start);
  const ready = useReady();
  const list = useRef<HTMLOListElement>(null);

  // scrollIntoView would move the page as well.
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 2 });
  }, [at, ready]);

  const frame = frames[at];
  if (!frame) return null;
  const roundName = frames.some(({ stone }) => stone) ? "Stone" : "Round";
  const nextMiss = frames.findIndex(({ prompt }, index) => index > at && prompt?.missed);
  const to = (index: number): { "aria-disabled": boolean; onClick: () => void } => ({
    "aria-disabled": !frames[index],
    onClick: () => frames[index] && setAt(index),
  });

  return (
    <div className="grid gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <div className="flex min-w-0 flex-col gap-3">
        <div className="flex flex-wrap items-center gap-2">
          <Button {...to(at - 1)}>
            <ChevronLeft aria-hidden className="size-4" />
            Back
          </Button>
          <Button tone="primary" {...to(at + 1)}>
            Next
            <ChevronRight aria-hidden className="size-4" />
          </Button>
          <Button {...to(nextMiss)}>
            <SkipForward aria-hidden className="size-4" />
            Next miss
          </Button>
          <label className="flex min-w-48 grow items-center gap-3 text-sm whitespace-nowrap text-muted">
            <input
              type="range"
              min={1}
              max={frames.length}
              value={at + 1}
              onChange={(event) => setAt(event.target.valueAsNumber - 1)}
              className="h-6 min-w-0 grow accent-brand"
            />
            Step {at + 1} of {frames.length}
          </label>
        </div>
        <p className="flex flex-wrap gap-x-5 text-sm text-muted">
          <span>
            {roundName} {frame.round}
          </span>
          {frame.totals.map((total, seat) => (
            <span key={seat} className="wrap-anywhere">
              {seats[seat]?.name}: <span className="font-semibold text-ink">{total}</span> points
            </span>
          ))}
        </p>
        <ReplayStage frame={frame} highestFace={highestFace} />
      </div>
      <ol
        ref={list}
        aria-label="Steps"
        className="relative max-h-96 overflow-y-auto rounded-xl border border-line p-1"
      >
        {/* A long game has hundreds of steps, and the server would draw them while children wait. */}
        {ready &&
          frames.map(({ who, did, prompt, round }, index) => (
            <li key={index}>
              {round !== frames[index - 1]?.round && (
                <p className="px-2 pt-2 text-xs font-semibold text-muted">
                  {roundName} {round}
                </p>
              )}
              <button
                type="button"
                aria-current={index === at ? "step" : undefined}
                tabIndex={index === at ? 0 : -1}
                onClick={() => setAt(index)}
                className={clsx(
                  "flex w-full items-center gap-2 rounded-lg px-2 py-1 text-left text-sm -outline-offset-3 wrap-anywhere",
                  index === at ? "bg-brand-soft font-semibold" : "hover:bg-paper",
                )}
              >
                <Verdict prompt={prompt} />
                {who} {did}
              </button>
            </li>
          ))}
      </ol>
    </div>
  );
}
