import clsx from "clsx";
import { Check } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useAutoRoll } from "@/lib/client/use-auto-roll";
import type { PromptView, StoneView, WalkView } from "@/lib/engine/wire";
import { sum } from "@/lib/tutor/question";
import { Equation } from "../answer/equation";
import { Keypad } from "../answer/keypad";
import { PromptBar } from "../answer/prompt-bar";
import { Verdict } from "../answer/verdict";
import { smallSum } from "../coach/example";
import { Invitation } from "../coach/invitation";
import { useFirstDemo } from "../coach/use-first-demo";
import { HintPanel } from "../hints/hint-panel";
import { PLUS } from "../prompts/drawing";
import { gameTitle } from "../table/game-title";
import { SceneFrame, type SceneProps } from "../table/scene-frame";
import { TableTools } from "../table/table-tools";
import { useExtras } from "../use-extras";
import { River, Trail } from "./river";
import { SIGN_OF, StonePicture } from "./stone-picture";
import { useLastHop } from "./use-last-hop";
import { useStoneWords } from "./use-stone-words";

/** The pips are on the dice above it, so the number sentence is always in numerals. */
function inNumerals(prompt: PromptView): PromptView {
  const asked = { ...prompt.asked, numerals: true as const };
  return { ...prompt, asked };
}

function Tray({ walk: { stone, taken }, small }: { walk: WalkView; small: boolean }): ReactNode {
  const t = useTranslations("games.stones");
  const [first = 0, second = 0] = stone?.terms ?? [];
  return (
    <div
      data-tray
      data-layout={stone?.layout}
      data-pips={stone?.pips}
      className={clsx(
        "flex h-[1.36em] shrink-0 items-center justify-center rounded-3xl bg-brand-soft lg:h-auto lg:min-h-[1.36em] lg:flex-1 sideways:col-start-2 sideways:row-start-3 sideways:rounded-2xl sideways:text-[3rem]",
        small ? "text-[4.25rem] md:text-[7rem] xl:text-[9rem]" : "text-[6.5rem] md:text-[9.5rem]",
      )}
    >
      {stone && (
        // The key lasts from a stone's question to its hop, so its dice land only once.
        <div
          key={stone.result === null ? taken : taken - 1}
          role="img"
          aria-label={t(`picture.${stone.layout}`, { first, second })}
        >
          <StonePicture stone={stone} captions={[t("groups", { count: first }), t("inEach")]} />
        </div>
      )}
    </div>
  );
}

/** Takes the place of the question while the character hops. */
function Solved({ stone }: { stone: StoneView | null }): ReactNode {
  return (
    <div className="flex h-12 shrink-0 justify-center md:h-16 sideways:col-start-2 sideways:row-start-4">
      {stone && (
        <p
          data-verdict="right"
          className="flex items-center gap-2 rounded-2xl bg-good-soft px-5 text-2xl font-semibold md:gap-4 md:text-4xl"
        >
          {stone.terms.join(` ${SIGN_OF[stone.layout]} `)} = {stone.result}
          <Check aria-hidden strokeWidth={3.5} className="pop size-[1.1em] text-good" />
        </p>
      )}
    </div>
  );
}

/** Stepping Stones. The keypad stays in place from the first stone to the last. */
export default function StonesScene({ face, demo, showHow, ...scene }: SceneProps): ReactNode {
  const t = useTranslations("games.stones");
  const extras = useExtras();
  const [reading, setReading] = useState(false);
  const [demoing, endDemo] = useFirstDemo(scene.play, showHow, extras !== null);
  const neededHelp = useAutoRoll(scene.play, demoing || (reading && extras !== null));
  const hopping = useLastHop(scene.play.view);
  // The end page waits until the character has reached the far bank.
  const play = hopping ? { ...scene.play, phase: "watch" as const } : scene.play;
  const { view } = play;
  const { prompt } = view;
  const walk = view.board.walk!;
  const words = useStoneWords(view, neededHelp);
  const hint = prompt?.hint;
  const aloud = scene.player.readAloud === "always";
  const showing = { scenes: demo, aloud: aloud || !view.silent };
  const example =
    showHow &&
    walk.taken === 0 &&
    !hint &&
    walk.stone?.layout === "sum" &&
    smallSum("result", (terms) => sum(terms) !== sum(walk.stone?.terms ?? []));

  return (
    <SceneFrame {...scene} play={play} words={words} extras={extras} demoing={demoing}>
      <div className="mx-auto flex w-full max-w-[84rem] flex-1 flex-col gap-1.5 md:gap-3 lg:my-auto lg:grid lg:max-h-[48rem] lg:grid-cols-[minmax(0,1fr)_14rem] lg:grid-rows-[1fr_clamp(11rem,30dvh,16rem)] lg:gap-x-4 xl:grid-cols-[minmax(0,1fr)_17rem] xl:gap-x-6 sideways:grid sideways:grid-cols-[minmax(0,1fr)_minmax(19.75rem,1fr)] sideways:grid-rows-[auto_auto_auto_auto_1fr] sideways:gap-y-1">
        <div
          className={clsx(
            "contents flex-col gap-2 rounded-3xl bg-white p-3 shadow-card md:flex",
            hint && "flex-1",
          )}
        >
          <PromptBar play={play} words={words} />
          <div className="contents flex-1 gap-3 lg:flex">
            <div className="contents min-w-0 flex-1 flex-col gap-2 lg:flex">
              {demoing && extras ? (
                <div className="flex flex-1 items-center justify-center max-lg:flex-none sideways:z-1 sideways:col-start-1 sideways:row-span-5 sideways:row-start-1 sideways:items-start">
                  <extras.Demo {...showing} onEnd={endDemo} />
                </div>
              ) : (
                <>
                  <Tray walk={walk} small={Boolean(hint)} />
                  {prompt ? (
                    <Equation play={play} prompt={inNumerals(prompt)} words={words} />
                  ) : (
                    <Solved stone={walk.stone} />
                  )}
                </>
              )}
            </div>
            <div
              className={clsx(
                "flex min-w-0 flex-col justify-center gap-1 empty:hidden sideways:z-1 sideways:col-start-1 sideways:row-span-5 sideways:row-start-1",
                hint
                  ? "flex-1 lg:flex-[1.4]"
                  : "items-center lg:max-w-96 sideways:self-start sideways:rounded-2xl sideways:bg-white",
              )}
            >
              {play.calledTo && <Invitation tableId={play.calledTo} />}
              <Verdict play={{ ...play, cheer: null }} words={words} />
              {example && extras && <extras.ShowHow example={example} operation={PLUS} />}
              {hint && (
                <HintPanel
                  {...{ prompt, hint, words, extras }}
                  countsAloud={aloud}
                  chosen={[]}
                  onChoose={() => {}}
                />
              )}
            </div>
          </div>
        </div>
        <section
          aria-label={gameTitle(face, (key) => words.say({ key }))}
          className={clsx(
            "flex flex-1 flex-col rounded-3xl bg-white shadow-card lg:row-start-2 sideways:col-start-1 sideways:row-span-5 sideways:row-start-1",
            hint && "max-lg:hidden",
          )}
        >
          <div className="relative min-h-12 flex-1">
            <River {...walk} character={view.characters[0]} cheering={play.news?.type === "right"} />
          </div>
          <div className="flex items-center pr-1 pl-4 lg:gap-3">
            <Trail {...walk} label={t("progress", { taken: walk.taken, length: walk.length })} />
            <TableTools silent={view.silent} onHowToPlay={() => setReading(true)} />
          </div>
        </section>
        <div className="shrink-0 lg:col-start-2 lg:row-span-2 lg:row-start-1 lg:self-center sideways:col-start-2 sideways:row-start-5">
          <Keypad play={play} />
        </div>
        {reading && extras && (
          <extras.TableSheet
            sheet="howToPlay"
            view={view}
            words={words}
            demo={showing}
            onClose={() => setReading(false)}
          />
        )}
      </div>
    </SceneFrame>
  );
}
