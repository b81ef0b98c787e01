import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useSilence } from "@/lib/client/sounds";
import type { Play } from "@/lib/client/use-play";
import { usePlayKeys } from "@/lib/client/use-play-keys";
import type { DemoScene } from "@/lib/engine/demo";
import type { GameFace } from "@/lib/games/game-face";
import { DiceLookContext, type Player } from "../player";
import { Announcer } from "../speech/announcer";
import type { Words } from "../speech/use-words";
import type { Extras } from "../use-extras";
import { Paused } from "./paused";
import "../play.css";

export interface SceneProps {
  play: Play;
  face: GameFace;
  demo: DemoScene[];
  player: Omit<Player, "id">;
  /** In a first game, examples show what to tap. */
  showHow: boolean;
  /** Where the end page leads. */
  exit: string;
}

interface Props extends Pick<SceneProps, "play" | "player" | "exit"> {
  words: Words;
  extras: Extras | null;
  /** Set when the end page is shown over a game that could go on. */
  onKeepPlaying?: () => void;
  /** Pip is showing the game, and does the talking. */
  demoing: boolean;
  children: ReactNode;
}

/** What is around every game: the keyboard, the voice, the teacher's pause and the end page. */
export function SceneFrame({
  play,
  player,
  exit,
  words,
  extras,
  onKeepPlaying,
  demoing,
  children,
}: Props): ReactNode {
  const t = useTranslations("end");
  const root = usePlayKeys(play);
  const { view, phase } = play;
  const aloud = player.readAloud === "always";
  useSilence(view.silent);

  function content(): ReactNode {
    if (phase !== "over") return view.paused ? <Paused /> : children;
    if (extras) return <extras.EndPage {...{ play, words, aloud, exit, onKeepPlaying }} />;
    return (
      <h1 tabIndex={-1} className="m-auto text-2xl font-semibold outline-none">
        {t("over")}
      </h1>
    );
  }

  return (
    <DiceLookContext value={{ diceStyle: player.diceStyle, highestFace: view.board.highestFace }}>
      <main
        ref={root}
        data-phase={phase}
        data-dice={view.dice}
        data-input={play.input ?? undefined}
        data-step={`${view.version}.${view.ownSteps}`}
        data-waiting={play.waiting.length}
        data-ready={extras !== null}
        data-calm={view.calm || undefined}
        data-path={view.path?.next}
        className="flex flex-1 flex-col px-2 pb-2 md:px-4 md:pb-3 sideways:px-1 sideways:pb-1"
      >
        {content()}
        {phase !== "over" && (
          <Announcer play={play} words={words} aloud={aloud && (!demoing || view.paused)} />
        )}
      </main>
    </DiceLookContext>
  );
}
