import type { ReactNode } from "react";

const PETALS = ["#f7b733", "#ff6f91", "#a678de", "#ff8c42", "#4aa3f0", "#f0524f", "#fff"];

interface Props {
  /** Its place in the bed, which gives it its colour. */
  place: number;
  fact?: number;
  className: string;
}

/** A fact's flower, or without a fact a bud that waits for one, so that no child's bed looks bare. */
export function Flower({ place, fact, className }: Props): ReactNode {
  const colour = PETALS[(place * 3) % PETALS.length];
  return (
    <svg viewBox="0 0 30 44" aria-hidden data-flower={fact} className={className}>
      <path d={`M15 44V${fact === undefined ? 28 : 16}`} strokeWidth="2.5" className="stroke-good" />
      <path d="M15 41q1-9 11-9q0 9-11 9q-1-9-11-9q0 9 11 9" fill="#3fa34d" />
      {fact === undefined ? (
        <path d="M15 17q10 13 0 15q-10-2 0-15" fill={colour} />
      ) : (
        <>
          {[0, 72, 144, 216, 288].map((angle) => (
            <circle key={angle} cx="15" cy="6.5" r="6" transform={`rotate(${angle} 15 14)`} fill={colour} />
          ))}
          <circle cx="15" cy="14" r="4.5" className={colour === PETALS[0] ? "fill-plum" : "fill-sun"} />
        </>
      )}
    </svg>
  );
}
