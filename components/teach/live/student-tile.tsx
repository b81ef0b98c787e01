import clsx from "clsx";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { DiceRow } from "@/components/child/play/dice/die";
import { PromptSummary } from "@/components/teach/reports/prompt-summary";
import { Button, LinkButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { accuracyText, countText, percentText } from "@/lib/reports/accuracy";
import { replayAddress, studentAddress } from "@/lib/reports/addresses";
import type { Tile } from "@/lib/server/board/view-board";
import { asksNumber, isRight, sentenceOf } from "@/lib/tutor/prompts";
import { facesAt } from "@/lib/tutor/question";
import { LOOKS } from "./looks";

function WrongAnswers({ question, answers }: Tile["misses"][number]): ReactNode {
  const wrong = answers
    .filter((answer) => !isRight(question, answer))
    .map((answer) => {
      if (answer.type === "group") return facesAt(question.dice, answer.positions).join("+");
      return answer.type === "number" ? answer.value : "none left";
    });
  if (wrong.length === 0) return null;
  return (
    <span className="ml-auto max-w-[55%] shrink-0 truncate rounded-md bg-white px-1 text-xs text-alert">
      <X aria-hidden className="mr-0.5 inline size-3 align-[-1px]" />
      <span className="sr-only">Wrongly answered </span>
      {[...new Set(wrong)].join(", ")}
    </span>
  );
}

/** The dice of a difference or a product do not show what was asked, so it is written out. */
function Asked({ question }: Tile["misses"][number]): ReactNode {
  const sentence = asksNumber(question) ? sentenceOf(question) : null;
  if (sentence?.sign)
    return <span className="text-sm text-ink">{sentence.terms.join(` ${sentence.sign} `)}</span>;
  return <DiceRow dice={question.dice} highestFace={question.highestFace} className="size-5" />;
}

const statusText = ({ status, detail }: Tile): string => `${LOOKS[status].label}${detail && `: ${detail}`}`;

interface TileProps {
  tile: Tile;
  onOpen: () => void;
  /** Left out for a coach. */
  onUnlock?: () => void;
}

export function StudentTile({ tile, onOpen, onUnlock }: TileProps): ReactNode {
  const { Icon, ...look } = LOOKS[tile.status];
  const [miss] = ["stuck", "guessing", "hints"].includes(tile.status) ? tile.misses : [];
  const unlockable = tile.status === "lockedOut" && onUnlock;
  return (
    <li className={clsx("flex h-17 rounded-xl border", look.tile)}>
      <button
        type="button"
        onClick={onOpen}
        className="flex min-w-0 flex-1 flex-col justify-center rounded-xl px-2 text-left"
      >
        <span className="flex w-full items-center gap-1.5 leading-5 font-semibold">
          <Icon aria-hidden className={clsx("size-4 shrink-0", look.text)} />
          <span className="truncate">{tile.name}</span>
          {miss && <WrongAnswers {...miss} />}
        </span>
        <span className={clsx("w-full truncate text-xs leading-5 font-medium", look.text)}>
          {statusText(tile)}
        </span>
        <span className="flex h-5 w-full items-center gap-2 text-xs whitespace-nowrap text-muted">
          {miss ? (
            <Asked {...miss} />
          ) : (
            tile.today.asked > 0 &&
            !unlockable &&
            `${percentText(tile.today)} right (${countText(tile.today)})`
          )}
        </span>
      </button>
      {unlockable && (
        <Button
          size="small"
          aria-label={`Unlock ${tile.name}`}
          className="mr-1.5 self-center px-2!"
          onClick={onUnlock}
        >
          Unlock
        </Button>
      )}
    </li>
  );
}

export function TileDetails({
  tile,
  classId,
  onClose,
}: {
  tile: Tile;
  classId: string;
  onClose: () => void;
}): ReactNode {
  const { text, advice } = LOOKS[tile.status];
  const { completed, assigned } = tile.assignments;
  return (
    <Dialog title={tile.fullName} onClose={onClose}>
      <div className="flex flex-col gap-3">
        <p>
          <strong className={clsx("block font-semibold", text)}>{statusText(tile)}</strong>
          {advice}
        </p>
        <p className="text-sm text-muted">
          Accuracy today: {accuracyText(tile.today)}.
          {assigned > 0 && ` Assignments done: ${completed} of ${assigned}.`}
        </p>
        {tile.misses.length > 0 && (
          <ul aria-label="Latest misses" className="flex flex-col gap-2">
            {tile.misses.map((miss, index) => (
              <li key={index} className="rounded-xl bg-paper p-3">
                <PromptSummary {...miss} />
              </li>
            ))}
          </ul>
        )}
        <div className="flex flex-wrap gap-2">
          <LinkButton href={studentAddress(classId, tile.studentId)}>Open report</LinkButton>
          {tile.tableId && (
            <LinkButton href={replayAddress(classId, tile.tableId)}>Replay this game</LinkButton>
          )}
        </div>
      </div>
    </Dialog>
  );
}
