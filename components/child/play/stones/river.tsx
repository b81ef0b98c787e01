import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { Character } from "@/components/child/garden/character";
import type { WalkView } from "@/lib/engine/wire";
import { Flag, RiverLife, Rock } from "./scenery";

/** Sizes are in `em`, which follows the river's height. A short walk is spread out to fill a wide screen. */
const STEP = "max(5.4em, (100cqw - 10em) / var(--length))";
const GLIDES = "duration-500 ease-in-out motion-safe:transition-[left,bottom,translate]";

/** Place 0 is the near bank, and the last place is the far one. */
const leftOf = (place: number): string => `calc(4em + ${place} * var(--step))`;

function spotOf(place: number, length: number): CSSProperties {
  const onBank = place === 0 || place === length;
  return { left: leftOf(place), bottom: `${onBank ? 2.6 : 2.6 + Math.sin(place * 1.9) * 0.9}em` };
}

/** The stones around the child's character. The view follows it from bank to bank. */
export function River({
  taken,
  length,
  character,
  cheering,
}: WalkView & { character?: string | null; cheering: boolean }): ReactNode {
  const world = {
    "--length": length,
    "--step": STEP,
    width: `calc(${leftOf(length)} + 6em)`,
    translate: `clamp(100cqw - 100%, 36cqw - ${leftOf(taken)}, 0px)`,
  };
  const places = Array.from({ length: length - 1 }, (_, index) => index + 1);
  return (
    <div
      aria-hidden
      className="absolute inset-0 overflow-hidden rounded-t-3xl bg-[#bfe3f5] [container-type:size]"
    >
      <div style={world} className={clsx("relative h-full text-[min(9.5cqh,4.4cqw)]", GLIDES)}>
        <div className="absolute -inset-y-[2em] -left-[3em] w-[9.6em] rounded-r-[50%] border-r-[0.6em] border-sand bg-[#9fd48a]" />
        <div className="absolute inset-x-0 top-1/2 h-[11em] -translate-y-1/2">
          {places.map((place) => (
            <div key={place} style={spotOf(place, length)} className="absolute">
              <RiverLife place={place} />
              <Rock stepped={place <= taken} />
            </div>
          ))}
        </div>
        <div
          style={{ left: `calc(${leftOf(length)} - 2.6em)` }}
          className={clsx(
            "absolute -inset-y-[2em] w-[200cqw] rounded-l-[5em_50%] border-l-[0.6em] border-sand bg-[#9fd48a]",
            GLIDES,
          )}
        />
        <div className="absolute inset-x-0 top-1/2 h-[11em] -translate-y-1/2">
          <div style={spotOf(length, length)} className={clsx("absolute", GLIDES)}>
            <Flag className="absolute bottom-0 left-[2em] h-[6em] w-[4em]" />
          </div>
          <div data-character style={spotOf(taken, length)} className={clsx("absolute", GLIDES)}>
            {/* A new key plays the hop again. */}
            <div key={taken} className={clsx("absolute -bottom-[0.4em] -left-[2.5em]", cheering && "hop")}>
              <Character
                name={character}
                mood={cheering ? "cheering" : "hello"}
                className="h-[6em] w-[5em]"
              />
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}

/** The whole walk at a glance, up to the flag: a dot for each stone, or a bar where they would not fit. */
export function Trail({ taken, length, label }: WalkView & { label: string }): ReactNode {
  return (
    <div role="img" aria-label={label} className="flex min-w-0 flex-1 items-center gap-1">
      <div className="flex h-4 min-w-0 flex-1 justify-between overflow-hidden rounded-full border-edge max-lg:border lg:gap-px">
        {Array.from({ length }, (_, place) => (
          <span
            key={place}
            className={clsx(
              "flex-1 lg:max-w-4 lg:rounded-full lg:border",
              place < taken ? "border-brand bg-brand" : "border-edge",
            )}
          />
        ))}
      </div>
      <Flag className="h-7 w-5 shrink-0" />
    </div>
  );
}
