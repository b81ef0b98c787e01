import clsx from "clsx";
import {
  Ban,
  Check,
  Dices,
  Lightbulb,
  PiggyBank,
  Pointer,
  RotateCcw,
  SkipForward,
  type LucideIcon,
} from "lucide-react";
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Character } from "@/components/child/garden/character";
import { PIP } from "@/components/child/garden/looks";
import { useSpeech } from "@/lib/client/speech";
import type { DemoButton, DemoScene } from "@/lib/engine/demo";
import { facesAt } from "@/lib/tutor/question";
import { ActionButton } from "../action-button";
import { Die } from "../dice/die";
import { useDiceLook } from "../player";

/** The hand moves to its place, and then presses. */
const TAP_MS = 950;
/** Time to see what the scene's last tap did. */
const REST_MS = 700;
const LOOK_AGAIN_MS = 250;
/** A voice that never reports its end must not stop the game. */
const MOST_WAITS_FOR_VOICE = 20;

const [GO, PLAIN] = ["border-brand-dark bg-brand text-white", "border-line bg-white"];
const ICONS: Partial<Record<DemoButton, [LucideIcon, tone: string]>> = {
  roll: [Dices, GO],
  check: [Check, GO],
  noneLeft: [Ban, `${PLAIN} text-plum`],
  stop: [PiggyBank, "border-sun-dark bg-sun"],
  hint: [Lightbulb, `${PLAIN} *:fill-sun`],
};

function numbersOf(kind: string, taps: string[]): number[] {
  return taps.flatMap((tap) => (tap.startsWith(`${kind} `) ? Number(tap.split(" ")[1]) : []));
}

function Button({ name, pressed }: { name: DemoButton; pressed: boolean }): ReactNode {
  const look = useDiceLook();
  const [Icon, tone = PLAIN] = ICONS[name] ?? [];
  const [face] = numbersOf("row", [name]);
  return (
    <span
      data-tap={name}
      className={clsx(
        "grid h-9 min-w-0 basis-9 place-items-center rounded-lg border border-b-3 md:h-12",
        Icon ? "max-w-20 grow" : "md:basis-12",
        tone,
        pressed && "ring-4 ring-sun",
      )}
    >
      {Icon ? (
        <Icon className="size-5 md:size-7" />
      ) : face ? (
        <Die face={face} {...look} className="size-6 md:size-8" />
      ) : (
        numbersOf("key", [name])
      )}
    </span>
  );
}

/** A small copy of the table, after `done` of the scene's taps. The hand goes to the next one. */
function Stage({ scene, done }: { scene: DemoScene; done: number }): ReactNode {
  const look = useDiceLook();
  const stage = useRef<HTMLDivElement>(null);
  const hand = useRef<HTMLSpanElement>(null);
  const { dice, question, target, buttons, taps } = scene;
  const made = taps.slice(0, done);
  const marked = [...(scene.marked ?? []), ...numbersOf("die", made)];
  const next = taps[done];
  // A place for each die still to be tapped, or the sentence would be false until the last.
  const terms = Array.from(
    { length: numbersOf("die", taps).length || 2 },
    (_, at) => facesAt(dice, marked)[at] ?? "?",
  );

  useLayoutEffect(() => {
    const aim = stage.current?.querySelector<HTMLElement>(`[data-tap="${next}"]`);
    if (aim && hand.current)
      hand.current.style.translate = `${aim.offsetLeft + aim.offsetWidth * 0.3}px ${aim.offsetTop + aim.offsetHeight * 0.55}px`;
  }, [scene, next]);

  return (
    <div
      ref={stage}
      aria-hidden
      className="relative flex flex-col gap-1.5 pb-3 font-semibold md:gap-2 md:text-xl"
    >
      <div className="flex h-12 items-center justify-center gap-1.5 rounded-2xl bg-brand-soft px-1 md:h-17 md:gap-2">
        {dice.map((face, position) => (
          <span
            key={`${dice.join()} ${position}`}
            data-tap={`die ${position}`}
            className="min-w-0 basis-10 md:basis-14"
          >
            <Die
              face={face}
              {...look}
              className={clsx("pop w-full", marked.includes(position) && "fill-sun")}
            />
          </span>
        ))}
      </div>
      <p className="flex h-8 items-center justify-center gap-2 text-xl md:h-10 md:text-3xl">
        {(question || target) && (
          <>
            {question ?? terms.join(" + ")} =
            <span
              className={clsx(
                "min-w-[1.5em] rounded-xl px-2 text-center",
                target ? "bg-sun" : "border-2 border-brand bg-white",
              )}
            >
              {target ?? (numbersOf("key", made).join("") || "?")}
            </span>
          </>
        )}
      </p>
      <div className="flex justify-center gap-0.5 md:gap-1.5">
        {buttons.map((name) => (
          <Button key={name} name={name} pressed={made.at(-1) === name} />
        ))}
      </div>
      <span
        ref={hand}
        data-demo-hand={next}
        className="absolute top-0 left-0 duration-500 ease-in-out motion-safe:transition-[translate]"
      >
        <Pointer
          key={`${scene.say.key} ${done}`}
          strokeWidth={1.5}
          className={clsx("size-8 fill-white md:size-10", next && "pressing")}
        />
      </span>
    </div>
  );
}

interface Props {
  scenes: DemoScene[];
  aloud: boolean;
  /** With it, the demonstration can be skipped, and ends by itself. Without, it offers to play again. */
  onEnd?: () => void;
}

/** Pip plays one made-up turn, and says what each tap is for. */
export function Demo({ scenes, aloud, onEnd }: Props): ReactNode {
  const any = useTranslations();
  const { available, speak, stop } = useSpeech();
  const [{ at, done, round }, setPlace] = useState({ at: 0, done: 0, round: 0 });
  const scene = scenes[at]!;
  const text = any(scene.say.key, scene.say.values);
  const resting = done === scene.taps.length;

  useEffect(() => {
    if (aloud && available) speak(text);
  }, [aloud, available, speak, text, round]);
  useEffect(() => stop, [stop]);

  const goOn = useEffectEvent(() => {
    if (!resting) setPlace({ at, done: done + 1, round });
    else if (at + 1 < scenes.length) setPlace({ at: at + 1, done: 0, round });
    else onEnd?.();
  });
  useEffect(() => {
    let waitsForVoice = resting ? MOST_WAITS_FOR_VOICE : 0;
    let timer = setTimeout(
      function goOnOrWait() {
        if (document.hidden || (globalThis.speechSynthesis?.speaking && waitsForVoice-- > 0))
          timer = setTimeout(goOnOrWait, LOOK_AGAIN_MS);
        else goOn();
      },
      resting ? REST_MS : TAP_MS,
    );
    return () => clearTimeout(timer);
  }, [at, done, round, resting]);

  const Icon = onEnd ? SkipForward : RotateCcw;
  return (
    <figure
      data-demo={at}
      className="w-full max-w-2xl space-y-1.5 rounded-3xl border-2 border-dashed border-sky bg-sky-soft p-2 md:space-y-2 md:px-4"
    >
      <figcaption className="flex min-h-14 items-center gap-2 md:gap-3">
        <Character name={PIP} className="h-13 md:h-16" />
        <p aria-live="polite" className="min-w-0 flex-1 text-sm leading-tight font-medium md:text-xl">
          {text}
        </p>
        <ActionButton
          action={onEnd ? "skipDemo" : "demoAgain"}
          onPress={onEnd ?? (() => setPlace({ at: 0, done: 0, round: round + 1 }))}
          className="shrink-0 gap-1.5 md:px-3"
        >
          <Icon aria-hidden />
          <span className="max-md:sr-only">{any(onEnd ? "play.skip" : "play.again")}</span>
        </ActionButton>
      </figcaption>
      <Stage scene={scene} done={done} />
    </figure>
  );
}
