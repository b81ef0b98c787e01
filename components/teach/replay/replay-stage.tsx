import clsx from "clsx";
import type { ReactNode } from "react";
import { DiceRow, Die } from "@/components/child/play/dice/die";
import { HintPicture } from "@/components/child/play/hints/hint-picture";
import { SIGN_OF, StonePicture } from "@/components/child/play/stones/stone-picture";
import { questionText, rightAnswerText } from "@/lib/reports/describe-prompt";
import { secondsText } from "@/lib/reports/periods";
import type { Frame } from "@/lib/server/reports/replay-game";
import { Mark } from "@/components/teach/reports/dice-marks";
import { AnswerChip } from "@/components/teach/reports/prompt-summary";

export function ReplayStage({ frame, highestFace }: { frame: Frame; highestFace: number }): ReactNode {
  const { who, did, dice, kept, takenOut, prompt, hint, milliseconds, stone } = frame;
  const chosen = prompt?.answer?.type === "group" ? prompt.answer.positions : [];
  return (
    <div className="flex min-h-64 flex-wrap items-center justify-center gap-x-8 gap-y-3 rounded-xl bg-paper p-3 text-center">
      <div className="flex max-w-full flex-col items-center gap-3">
        <div className="flex gap-1.5 sm:gap-3">
          {stone && (
            <div
              role="img"
              aria-label={stone.terms.join(` ${SIGN_OF[stone.layout]} `)}
              className="text-[5rem]"
            >
              <StonePicture stone={stone} captions={["groups", "in each"]} />
            </div>
          )}
          {!stone &&
            dice.map((face, position) => {
              const note = chosen.includes(position) ? "chosen" : kept.includes(position) ? "kept" : "";
              return (
                <span key={position} className="flex flex-col items-center text-xs text-muted">
                  <Die
                    face={face}
                    highestFace={highestFace}
                    label={String(face)}
                    className={clsx("size-9 sm:size-14", note && "fill-sun-soft")}
                  />
                  <span className="h-4">{note}</span>
                </span>
              );
            })}
        </div>
        {takenOut.length > 0 && (
          <p className="flex flex-wrap items-center justify-center gap-3 text-sm text-muted">
            Taken out
            {takenOut.map((group, index) => (
              <DiceRow key={index} dice={group} highestFace={highestFace} className="size-6" />
            ))}
          </p>
        )}
        <div aria-live="polite" className="flex flex-col items-center gap-1.5">
          {prompt && <p className="text-lg font-semibold">{questionText(prompt.question)}</p>}
          <p className="flex flex-wrap items-center justify-center gap-2 wrap-anywhere">
            {who} {prompt?.answer ? "answered " : did}
            {prompt?.answer && <AnswerChip question={prompt.question} answer={prompt.answer} />}
            {prompt?.playAlong && <Mark>Play-along</Mark>}
            {prompt?.question.placement && <Mark>Placement</Mark>}
          </p>
          {prompt && (
            <p className="text-sm text-muted">
              After {secondsText(milliseconds)}.
              {prompt.missed && ` Right answer: ${rightAnswerText(prompt.question)}.`}
            </p>
          )}
        </div>
      </div>
      {hint && (
        <div className="w-full max-w-90 rounded-xl bg-white p-3">
          <p className="text-sm font-semibold text-sun-dark">Hint {hint.step} of 3</p>
          <p className="text-sm">{hint.lines.join(" ")}</p>
          {hint.picture && (
            <div className="mt-2 h-40">
              <HintPicture picture={hint.picture} />
            </div>
          )}
        </div>
      )}
    </div>
  );
}
