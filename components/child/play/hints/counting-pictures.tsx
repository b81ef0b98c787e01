// Pictures that a child counts through, one tap for each count. With `solved` they are shown fully counted.
import { useContext, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { pipCentres } from "../dice/die";
import { sum } from "@/lib/tutor/question";
import {
  Canvas,
  centred,
  DieAt,
  Hand,
  Label,
  PictureContext,
  range,
  Tap,
  WIDTH,
  type PictureOf,
} from "./canvas";
import { BLUE, Cell, colourOf, dotsOf, YELLOW } from "./counters";
import { added, Sentence } from "./sentence";

/** How many of `words` have been counted, and how to count the next. After the last it starts again. */
export function useCounting(words: (string | number)[], solved: boolean): [number, () => void] {
  const { announce } = useContext(PictureContext);
  const [counted, setCounted] = useState(0);
  function countNext(): void {
    const next = counted % words.length;
    setCounted(next + 1);
    announce(String(words[next]));
  }
  return [solved ? words.length : counted, countNext];
}

/** The area of a picture below its number sentence. */
export const BELOW_SENTENCE = { x: 1, y: 48, width: WIDTH - 2, height: 101 };

export function CountPips({ dice, highestFace, solved }: PictureOf<"countPips">): ReactNode {
  const t = useTranslations("hints.picture");
  const { announce } = useContext(PictureContext);
  // For each tap so far, the position of the die that was tapped.
  const [tapped, setTapped] = useState<number[]>([]);
  const counts = solved ? dice.flatMap((face, position) => range(face).map(() => position)) : tapped;
  const countsOn = (position: number): number[] =>
    counts.flatMap((on, index) => (on === position ? index + 1 : []));
  const pitch = Math.min(112, WIDTH / dice.length);
  const size = pitch - 6;
  const top = 56 - size / 2;
  const next = dice.findIndex((face, position) => countsOn(position).length < face);

  function count(position: number): void {
    if (dice[position] === 0) return announce(t("blankDie"));
    if (next >= 0 && countsOn(position).length === dice[position]) return announce(t("dieCounted"));
    const after = next < 0 ? [position] : [...tapped, position];
    setTapped(after);
    announce(String(after.length));
  }

  return (
    <Canvas label={t("countPips", { faces: dice.join(", ") })} interactive={!solved}>
      {dice.map((face, position) => {
        const left = centred(position, dice.length, pitch) + 3;
        const pips = pipCentres(face, highestFace).sort(([ax, ay], [bx, by]) => ay - by || ax - bx);
        const ring = size * (highestFace > 6 ? 0.21 : 0.29);
        return (
          <g key={position}>
            <DieAt x={left} y={top} size={size} face={face} highestFace={highestFace} diceStyle="pips" />
            {countsOn(position).map((number, pip) => {
              const [x = 0, y = 0] = pips[pip] ?? [];
              const at = { x: left + (x * size) / 100 - ring / 2, y: top + (y * size) / 100 - ring / 2 };
              return (
                <Cell
                  key={pip}
                  {...at}
                  size={ring}
                  boxed={false}
                  dot={YELLOW}
                  count={ring > 20 ? number : undefined}
                />
              );
            })}
            {position === next && countsOn(position).length === 0 && (
              <Hand x={left + size - 14} y={top + size - 14} />
            )}
            {!solved && (
              <Tap
                x={left - 2}
                y={top - 2}
                width={size + 4}
                height={size + 4}
                label={t("countDie", { number: position + 1 })}
                onTap={() => count(position)}
              />
            )}
          </g>
        );
      })}
      {counts.map((_, index) => (
        <Cell
          key={index}
          x={centred(index, counts.length, 32) - 2}
          y={113}
          size={36}
          boxed={false}
          dot={index === counts.length - 1 ? YELLOW : undefined}
          count={index + 1}
        />
      ))}
    </Canvas>
  );
}

/** Lays out `frames` ten-frames under a sentence, and finds the corner of each cell. */
export function frameLayout(frames: number): {
  size: number;
  cellAt: (index: number) => { x: number; y: number };
} {
  const perRow = frames === 4 ? 2 : Math.min(frames, 3);
  const rows = Math.ceil(frames / perRow);
  const size = [42, 31, 20, 22][frames - 1] ?? 20;
  const top = 99 - rows * size - (rows - 1) * 4;
  function cellAt(index: number): { x: number; y: number } {
    const frame = Math.floor(index / 10);
    return {
      x: centred(frame % perRow, perRow, 5 * size + 8) + 4 + (index % 5) * size,
      y: top + Math.floor(frame / perRow) * (2 * size + 8) + Math.floor((index % 10) / 5) * size,
    };
  }
  return { size, cellAt };
}

export function TenFrames({ dice, highestFace, solved }: PictureOf<"tenFrames">): ReactNode {
  const t = useTranslations("hints.picture");
  const dots = dotsOf(dice);
  const tens = Math.floor(dots.length / 10);
  const counts = range(dots.length + 1).filter(
    (count) => count > tens * 10 || (count > 0 && count % 10 === 0),
  );
  const [counted, countNext] = useCounting(counts, solved);
  const reached = counts[counted - 1] ?? 0;
  const frames = Math.max(1, Math.ceil(dots.length / 10));
  const { size, cellAt } = frameLayout(frames);
  const terms = dice.map((die, index) => ({ die, highestFace, className: colourOf(index).die }));
  return (
    <Canvas label={t("tenFrames", { faces: dice.join(" + ") })} interactive={!solved}>
      <Sentence y={23} size={44} terms={[...added(terms), "=", { answer: solved ? sum(dice) : null }]} />
      {range(frames * 10).map((index) => (
        <Cell
          key={index}
          {...cellAt(index)}
          size={size}
          dot={dots[index]}
          count={index >= tens * 10 && index < reached ? index + 1 : undefined}
        />
      ))}
      {range(Math.min(counted, tens)).map((frame) => {
        const { x, y } = cellAt(frame * 10);
        return (
          <g key={frame}>
            <rect
              x={x + 2.5 * size - 19}
              y={y + size - 13}
              width={38}
              height={26}
              rx={13}
              className="fill-white stroke-ink"
            />
            <Label x={x + 2.5 * size} y={y + size} size={19}>
              {10 * (frame + 1)}
            </Label>
          </g>
        );
      })}
      {counted === 0 && !solved && <Hand x={cellAt(7).x + size / 2} y={cellAt(7).y + size / 2} />}
      {!solved && <Tap {...BELOW_SENTENCE} label={t("countNext")} onTap={countNext} />}
    </Canvas>
  );
}

export function PartnerFrame({ have, target, highestFace, solved }: PictureOf<"partnerFrame">): ReactNode {
  const t = useTranslations("hints.picture");
  const counts = range(target - have).map((index) => index + 1);
  const [counted, countNext] = useCounting(counts, solved);
  const { size, cellAt } = frameLayout(Math.ceil(target / 10));
  const die = { die: have, highestFace, className: BLUE.die };
  return (
    <Canvas label={t("partnerFrame", { have, target })} interactive={!solved}>
      <Sentence
        y={23}
        size={44}
        terms={[die, "+", { answer: solved ? target - have : null }, "=", { target }]}
      />
      {range(target).map((index) => {
        const count = index - have + 1;
        const look = index < have ? { dot: BLUE } : count <= counted && { dot: YELLOW, count };
        return <Cell key={index} {...cellAt(index)} size={size} {...look} />;
      })}
      {counted === 0 && <Hand x={cellAt(have).x + size / 2} y={cellAt(have).y + size / 2} />}
      {!solved && <Tap {...BELOW_SENTENCE} label={t("countBox")} onTap={countNext} />}
    </Canvas>
  );
}
