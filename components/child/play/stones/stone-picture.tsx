import clsx from "clsx";
import type { ReactNode } from "react";
import type { StoneView } from "@/lib/engine/wire";
import { HIGHEST_DIGIT } from "@/lib/tutor/facts";
import { Die } from "../dice/die";

export const SIGN_OF: Record<StoneView["layout"], string> = { sum: "+", covered: "−", cup: "−", groups: "×" };

/** The same colours as the two numbers of the number sentence. */
const [FIRST, SECOND] = ["fill-sky-soft", "fill-sun-soft"];

function StoneDie({ face, pips, className }: { face: number; pips: boolean; className: string }): ReactNode {
  return (
    <Die
      face={face}
      highestFace={HIGHEST_DIGIT}
      diceStyle={pips ? "pips" : "numerals"}
      className={clsx("size-[1em]", className)}
    />
  );
}

/** The whole in a ten-frame. After a moment, a cloth falls on each pip that is taken away. */
function Covered({ terms: [whole, part] }: StoneView): ReactNode {
  return (
    <svg viewBox="0 0 220 100" data-face={whole} className="pop h-[1em] w-[2.2em]">
      <rect x="2" y="2" width="216" height="96" rx="20" strokeWidth="3" className={`stroke-ink ${FIRST}`} />
      <path
        d="M15 12h190v76H15zM15 50h190M53 12v76M91 12v76M129 12v76M167 12v76"
        fill="none"
        strokeWidth="1.5"
        className="stroke-edge"
      />
      {Array.from({ length: whole }, (_, pip) => (
        <g key={pip} transform={`translate(${34 + (pip % 5) * 38} ${pip < 5 ? 31 : 69})`}>
          <circle r="12" className="fill-ink" />
          {pip >= whole - part && (
            <g data-covered className="covering" strokeWidth="2" strokeLinecap="round">
              <rect x="-17" y="-17" width="34" height="34" rx="7" className="fill-sun stroke-sun-dark" />
              <path d="m-6-6 12 12m0-12L-6 6" strokeWidth="3" className="stroke-sun-dark" />
            </g>
          )}
        </g>
      ))}
    </svg>
  );
}

/** One die, and a cup over the other. A loop around both is labelled with what they make together. */
function UnderCup({ terms: [whole, part], pips, result }: StoneView): ReactNode {
  return (
    <div className="relative mt-[0.16em] flex gap-[0.42em] rounded-[0.25em] border-[0.03em] border-sky px-[0.16em] pt-[0.14em] pb-[0.08em] text-[0.86em]">
      <span className="absolute -top-[0.8em] left-1/2 -translate-x-1/2 rounded-[0.35em] border-[0.08em] border-sky bg-sky-soft px-[0.3em] text-[0.36em] leading-tight font-semibold">
        {whole}
      </span>
      <StoneDie face={part} pips={pips} className={`tumble ${SECOND}`} />
      <div className="relative size-[1em]">
        {result !== null && <StoneDie face={result} pips={pips} className="fill-good-soft" />}
        <svg
          viewBox="0 0 100 100"
          data-cup={result === null ? "down" : "lifted"}
          className={clsx(
            "absolute inset-0 size-full overflow-visible duration-300 motion-safe:transition-transform",
            result === null ? "pop" : "translate-x-[62%] -translate-y-[52%] scale-55 rotate-35",
          )}
        >
          <path d="M22-2h56q9 0 10 9l12 83H0L12 7q1-9 10-9" className="fill-plum" />
          <rect x="-6" y="86" width="112" height="14" rx="7" fill="#57327a" />
          <text x="50" y="66" fontSize="58" fontWeight="600" textAnchor="middle" fill="#fff">
            {result === null && "?"}
          </text>
        </svg>
      </div>
    </div>
  );
}

function TwoDice({ stone: { layout, terms, pips }, captions }: Pick<Props, "stone" | "captions">): ReactNode {
  const groups = layout === "groups";
  // Each pip of the first die is an empty ring, since it stands for a group and not for a thing.
  const rings = groups && "[&_circle]:fill-white [&_circle]:stroke-sky [&_circle]:stroke-[2.5]";
  const die = (at: 0 | 1, className: string): ReactNode => (
    <div className="flex flex-col items-center">
      <StoneDie face={terms[at]} pips={pips} className={`tumble ${className}`} />
      {groups && <span className="text-[max(0.14em,0.8rem)] leading-tight font-medium">{captions[at]}</span>}
    </div>
  );
  return (
    <div className={clsx("flex items-start gap-[0.12em]", groups && "text-[0.92em]")}>
      {die(0, clsx(FIRST, rings))}
      <span className="text-[0.4em] leading-[2.5] font-semibold text-muted">{SIGN_OF[layout]}</span>
      {die(1, SECOND)}
    </div>
  );
}

interface Props {
  stone: StoneView;
  /** Under the two dice of a product: "groups" and "in each". */
  captions: [string, string];
}

/** A stone's dice. A die is as wide as the font's size, which the parent sets. */
export function StonePicture({ stone, captions }: Props): ReactNode {
  if (stone.layout === "cup") return <UnderCup {...stone} />;
  if (stone.layout === "covered" && stone.pips) return <Covered {...stone} />;
  return <TwoDice stone={stone} captions={captions} />;
}
