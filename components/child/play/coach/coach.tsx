import { useState, type ReactNode } from "react";
import type { Play } from "@/lib/client/use-play";
import type { PromptKind } from "@/lib/tutor/prompts";
import { rowExampleFor } from "./example";
import { HintPanel } from "../hints/hint-panel";
import { Invitation } from "./invitation";
import { drawingOf } from "../prompts";
import { RowChoices } from "./row-choices";
import { RowRule } from "./row-rule";
import { TurnNotes } from "./turn-notes";
import type { Extras } from "../use-extras";
import type { Words } from "../speech/use-words";
import { Cheer, Verdict } from "../answer/verdict";

interface Props {
  play: Play;
  words: Words;
  extras: Extras | null;
  showHow: boolean;
  countsAloud: boolean;
  /** While the game is being shown, that takes the whole area. */
  demo: ReactNode;
}

/** The area under the dice. It shows the rows to pick from, a hint, an example, or notes on the turn. */
export function Coach({ play, words, extras, showHow, countsAloud, demo }: Props): ReactNode {
  const { view, news } = play;
  const { prompt, board } = view;
  const [learned, setLearned] = useState<PromptKind[]>([]);
  if (news?.type === "right" && news.own && !learned.includes(news.kind)) setLearned([...learned, news.kind]);

  const notes = (
    <TurnNotes
      view={view}
      words={words}
      cheerFor={play.cheer?.seat}
      crowded={play.input === "number" || play.input === "faces"}
    />
  );

  function content(): ReactNode {
    if (demo) return demo;
    if (play.picking) return <RowChoices play={play} words={words} />;
    if (showHow && extras && board.picksRows && play.phase === "roll" && board.round === 1) {
      return (
        <TurnNotes
          view={view}
          words={words}
          example={<extras.ShowRows example={rowExampleFor()} keeping />}
        />
      );
    }
    if (!prompt || play.input === "faces") return notes;
    const { asked, hint, solved, seat } = prompt;
    if (solved) {
      return (
        <Cheer cheer={{ type: "right", own: true, seat, kind: asked.kind, sentence: solved }} words={words} />
      );
    }
    if (hint)
      return (
        <HintPanel
          prompt={prompt}
          hint={hint}
          words={words}
          extras={extras}
          countsAloud={countsAloud}
          chosen={play.draft.positions}
          onChoose={(positions) => play.edit({ positions })}
        />
      );
    const drawing = drawingOf(asked);
    const row = board.scorecard.find(({ id }) => id === drawing.row?.(asked));
    if (row && row.example?.length === 1 && showHow && extras && !learned.includes(asked.kind)) {
      return (
        <>
          {row.rule && <p className="mb-1 text-center md:text-xl">{words.say(row.rule)}</p>}
          <extras.ShowRows example={rowExampleFor(row.example[0])} keeping={false} />
        </>
      );
    }
    if (row) return <RowRule row={row} words={words} />;
    const example = showHow && !learned.includes(asked.kind) && drawing.example?.(asked);
    if (example && extras) return <extras.ShowHow example={example} operation={drawing.operation} />;
    return notes;
  }

  return (
    <div className="flex flex-1 flex-col gap-1 sideways:col-start-1 sideways:row-span-4 sideways:row-start-2">
      {play.calledTo && <Invitation tableId={play.calledTo} />}
      {(!prompt?.solved || play.offline) && <Verdict play={play} words={words} />}
      <div className="flex flex-1 flex-col items-center justify-center">{content()}</div>
    </div>
  );
}
