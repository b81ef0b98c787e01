// What moves over the table. It is drawn on top, takes no taps and holds nothing up.
import clsx from "clsx";
import { useEffect, useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Art } from "@/components/child/garden/art";
import { playSound } from "@/lib/client/sounds";
import type { BoardView } from "@/lib/engine/wire";
import type { Message } from "@/lib/tutor/message";
import { sum } from "@/lib/tutor/question";
import { Die } from "../dice/die";
import type { Slots } from "../dice/slots";
import { PLACE, ROW } from "../dice/use-slots";
import { useDiceLook } from "../player";
import { Confetti } from "./confetti";

/** The dice of a group slide together, below the others, and drop away. */
function LeavingGroup({ count, leaving }: Slots): ReactNode {
  const look = useDiceLook();
  const first = sum(leaving.map(({ slot }) => slot)) / leaving.length - (leaving.length - 1) / 2;
  return (
    <div data-leaving className={clsx(ROW, "only-in-motion absolute inset-0")}>
      {Array.from({ length: count }, (_, slot) => {
        const order = leaving.findIndex((die) => die.slot === slot);
        return (
          <span key={slot} className={PLACE} style={{ "--slots": first + order - slot } as CSSProperties}>
            {order >= 0 && (
              <Die face={leaving[order]!.face} {...look} className="leaving size-full fill-sun" />
            )}
          </span>
        );
      })}
    </div>
  );
}

/** A turn's score flies from the tray to its box on the card, or to the total where the card is not shown. */
function FlyingScore({ seat, score }: NonNullable<BoardView["lastTurn"]>): ReactNode {
  const flyer = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const from = flyer.current?.parentElement?.getBoundingClientRect();
    const to = ["[data-just-scored]", `[data-seat="${seat}"] [data-total]`, "[data-total]"]
      .map((selector) => document.querySelector(selector)?.getBoundingClientRect())
      .find((box) => box?.width);
    if (!from || !to) return;
    flyer.current?.style.setProperty(
      "--flight",
      `${to.x + to.width / 2 - from.x - from.width / 2}px, ${to.y + to.height / 2 - from.y - from.height / 2}px`,
    );
  }, [seat]);
  return (
    <div className="only-in-motion absolute inset-0 grid place-items-center">
      <span
        ref={flyer}
        data-flying
        className="flying grid size-16 place-items-center rounded-full bg-sun text-3xl font-semibold shadow-card md:size-24 md:text-5xl"
      >
        {score}
      </span>
    </div>
  );
}

const FEAT_SHOWN_MS = 3000;

/** A rare turn, such as a Yacht. Without motion the boat lies still. */
export function Feat({ feat }: { feat: Message }): ReactNode {
  const any = useTranslations();
  const [over, setOver] = useState(false);
  useEffect(() => {
    playSound("feat");
    const timer = setTimeout(() => setOver(true), FEAT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  if (over) return null;
  return (
    <>
      <div
        data-feat
        className="absolute inset-0 flex items-center justify-center gap-3 overflow-hidden rounded-3xl border-b-12 border-sky bg-sky-soft text-2xl font-semibold md:text-5xl"
      >
        <Art name="sailboat" className="sailing h-full" />
        <span className="pop">{any(feat.key, feat.values)}</span>
      </div>
      <Confetti />
    </>
  );
}

/** Lies over the tray. */
export function Flourishes({ board, slots }: { board: BoardView; slots: Slots }): ReactNode {
  const { lastTurn, feat, dice } = board;
  const turn = lastTurn && `${lastTurn.seat} ${lastTurn.row}`;
  const [turnAtLoad] = useState(turn);
  const justScored = turn !== turnAtLoad && lastTurn;
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0 z-2">
      {slots.leaving.length > 0 && <LeavingGroup key={`${slots.roll} ${slots.dice.length}`} {...slots} />}
      {justScored && feat && dice.length === 0 && <Feat key={`feat ${turn}`} feat={feat} />}
      {justScored && justScored.score > 0 && <FlyingScore key={turn} {...justScored} />}
    </div>
  );
}
