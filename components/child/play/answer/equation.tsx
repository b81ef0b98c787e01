import clsx from "clsx";
import { Fragment, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Play } from "@/lib/client/use-play";
import type { PromptView } from "@/lib/engine/wire";
import { facesAt } from "@/lib/tutor/question";
import { Die } from "../dice/die";
import { diceToCount } from "../dice/to-count";
import { useDiceLook } from "../player";
import { drawingOf } from "../prompts";
import type { Words } from "../speech/use-words";

/** Longer than any answer, to allow for stray spaces and signs. The text is read as a number only when it is checked. */
const LONGEST_TYPED = 12;

/** Between two terms the sign says what to do, so it is as large as they are. */
function Terms({ terms, sign }: { terms: ReactNode[]; sign: string }): ReactNode {
  return terms.map((term, index) => (
    <Fragment key={index}>
      {index > 0 && <span className={terms.length > 2 ? "text-[0.7em] text-muted" : undefined}>{sign}</span>}
      {term}
    </Fragment>
  ));
}

function AnswerBox({ play, prompt }: { play: Play; prompt: PromptView }): ReactNode {
  const t = useTranslations("play");
  return (
    <input
      // The page has its own keypad, and the device's would cover the dice.
      inputMode="none"
      autoComplete="off"
      aria-label={t("yourAnswer")}
      aria-describedby="question"
      placeholder="?"
      maxLength={LONGEST_TYPED}
      data-start
      value={play.draft.typed}
      onChange={(event) => play.edit({ typed: event.target.value })}
      onKeyDown={(event) => event.key === "Enter" && !event.repeat && play.check()}
      className={clsx(
        "ml-1 h-12 w-17 shrink-0 rounded-xl border-2 border-brand bg-white text-center placeholder:text-muted focus-visible:border-sky focus-visible:outline-2 focus-visible:outline-offset-0 md:h-16 md:w-28 md:rounded-2xl sideways:w-14",
        prompt.tries > 0 && play.draft.typed === "" && play.news?.type === "wrong" && "sway",
      )}
    />
  );
}

/** The question as a number sentence with a gap, so that it can be understood without words. */
export function Equation({
  play,
  prompt,
  words,
}: {
  play: Play;
  prompt: PromptView;
  words: Words;
}): ReactNode {
  const t = useTranslations("play");
  const look = useDiceLook();
  const { asked } = prompt;
  const size = play.view.board.dice.length > 4 ? "size-7 md:size-12" : "size-10 md:size-14";
  const die = (face: number): ReactNode => (
    <span data-term={face} className="shrink-0">
      <Die face={face} {...look} label={String(face)} className={size} />
    </span>
  );
  const number = (value: number, tint: string): ReactNode => (
    <span data-term={value} className={clsx("rounded-xl px-3 py-1", tint)}>
      {value}
    </span>
  );
  const target = (value: number): ReactNode => (
    <span
      data-target={value}
      className="grid size-11 shrink-0 place-items-center rounded-full bg-sun md:size-16"
    >
      {value}
    </span>
  );
  const drawing = drawingOf(asked);
  const [terms, result] = drawing.sides(asked, {
    die,
    number,
    target,
    emptyPlace: <span className={clsx(size, "shrink-0 rounded-[20%] border-2 border-dashed border-edge")} />,
    answerBox: <AnswerBox play={play} prompt={prompt} />,
    rowName: words.rowName(drawing.row?.(asked)),
    dice: play.view.board.dice,
    chosen: facesAt(play.view.board.dice, play.draft.positions),
    counting: Boolean(diceToCount(play)?.left.length),
  });
  return (
    <div
      role="group"
      aria-label={t("sentence")}
      data-prompt={asked.kind}
      data-tries={prompt.tries}
      data-hint-step={prompt.hint?.step ?? 0}
      data-play-along={prompt.playAlong}
      {...drawing.attributes?.(asked)}
      className={clsx(
        "flex h-12 shrink-0 items-center justify-center text-2xl font-semibold md:h-16 md:gap-2.5 md:text-4xl sideways:col-start-2 sideways:row-start-4",
        terms.length > 5 ? "gap-0.5" : "gap-1",
      )}
    >
      <Terms terms={terms} sign={drawing.operation.sign} />
      <span className="text-muted">=</span>
      {result}
    </div>
  );
}
