import clsx from "clsx";
import { useLayoutEffect, useRef, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SpeakButton } from "@/components/child/play/speech/speak-button";
import { useSpeech } from "@/lib/client/speech";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import { useReady } from "@/lib/client/use-ready";
import type { GardenView } from "@/lib/server/garden/view-garden";
import { Art } from "./art";
import { Character } from "./character";
import { GardenMap } from "./garden-map";
import { GardenPart } from "./garden-part";
import { NextPresent } from "./present-cards";
import { hasNewPart, useGardenWords } from "./use-garden-words";
import "@/components/child/play/play.css";
import "./garden.css";

const FRAME = "relative rounded-3xl bg-white p-1.5 shadow-card md:p-2";
const PART =
  "relative w-[92%] shrink-0 snap-start overflow-hidden rounded-2xl sm:w-[min(72%,max(26rem,(100dvh-14.5rem)*4/3))]";

/** A part with fewer things than this is shown beside the one before it, so that the home never looks emptier than it did. */
const ENOUGH_TO_SHOW = 8;

/** The part that the home opens on: today's news if there is any, and otherwise the newest that looks lived in. */
function homePart(garden: GardenView, showsLatest: boolean): number {
  const { parts, latest, earnedToday } = garden;
  if (showsLatest && latest) return latest.part;
  if (earnedToday && hasNewPart(garden)) return parts.length - 1;
  const enough = Math.min(ENOUGH_TO_SHOW, Math.max(...parts.map(({ things }) => things.length)));
  return parts.findLastIndex(({ things }) => things.length >= enough);
}

interface Props {
  garden: GardenView;
  character: string | null;
  /** True just after a present was opened on this page. */
  justPlaced: boolean;
  onChangeCharacter: () => void;
}

/**
 * The server sends only the garden's frame. Drawing it would be a third of the page's cost, when a whole school signs in
 * at once, and only the browser can scroll to the part to show.
 */
export function Garden(props: Props): ReactNode {
  if (useReady()) return <DrawnGarden {...props} />;
  return (
    <div className={FRAME}>
      <div className={clsx(PART, "aspect-4/3 bg-sand")} />
      <div className="h-28" />
    </div>
  );
}

/** The open parts side by side, then the next one in the mist, and below them the map. */
function DrawnGarden({ garden, character, justPlaced, onChangeCharacter }: Props): ReactNode {
  const t = useTranslations("garden");
  const words = useGardenWords(garden);
  const { speak } = useSpeech();
  const strip = useRef<HTMLDivElement>(null);
  const { parts, latest, earnedToday } = garden;
  const showsLatest = justPlaced || (earnedToday && garden.waiting === 0);
  const home = homePart(garden, showsLatest);

  function show(part: number): void {
    const shown = strip.current?.children[part];
    if (shown instanceof HTMLElement) strip.current?.scrollTo(shown.offsetLeft, 0);
  }
  useLayoutEffect(() => show(home), [home, latest?.thing]);

  return (
    <section aria-label={t("title")} data-garden={parts.length} className={FRAME}>
      <div
        ref={strip}
        role="group"
        aria-label={t("parts")}
        tabIndex={0}
        className="relative flex snap-x gap-1.5 overflow-x-auto rounded-2xl [scrollbar-width:none]"
      >
        {parts.map((part, at) => (
          <div key={at} className={PART}>
            <div role="img" aria-label={words.aboutPart(at)}>
              <GardenPart
                part={at}
                {...part}
                newSpot={showsLatest && latest?.part === at ? latest.spot : undefined}
                onTouch={(thing) => speak(t(`things.${thing}`))}
              />
            </div>
            {at === home && (
              <>
                <NextPresent garden={garden} />
                <button
                  type="button"
                  aria-label={t("changeCharacter")}
                  onClickCapture={swallowSecondTap}
                  onClick={onChangeCharacter}
                  className="absolute bottom-[13%] left-[0.5%] w-[20%] rounded-2xl"
                >
                  <Character
                    key={`${character} ${latest?.thing}`}
                    name={character}
                    mood={earnedToday ? "cheering" : "hello"}
                    className="hop w-full"
                  />
                </button>
              </>
            )}
          </div>
        ))}
        <div role="img" aria-label={words.aboutPart(parts.length)} className={PART}>
          <GardenPart part={parts.length} things={[]} flowers={[]} />
          <div className="absolute inset-0 flex items-center bg-white/55 pl-[6%]">
            <Art name="locked" className="w-[16%]" />
          </div>
        </div>
      </div>
      <p className="sr-only">{words.news}</p>
      <SpeakButton
        text={`${words.aboutPart(home)} ${words.news}`}
        className="absolute top-3 right-3 md:top-4 md:right-4"
      />
      <GardenMap
        openParts={parts.length}
        toNextPart={garden.toNextPart}
        character={character}
        onVisit={(part) => {
          show(part);
          speak(words.aboutPart(part));
        }}
      />
    </section>
  );
}
