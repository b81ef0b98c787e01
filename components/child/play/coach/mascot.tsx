import clsx from "clsx";
import type { ReactNode } from "react";

const ARMS = { hello: "M47 72 33 88M113 66l16-18", cheering: "M47 62 29 42M113 62l18-20" };
const CONFETTI: [x: number, y: number, colour: string][] = [
  [10, 62, "fill-sun"],
  [16, 22, "fill-plum"],
  [48, 10, "fill-sky"],
  [82, 5, "fill-sun"],
  [116, 11, "fill-alert"],
  [146, 24, "fill-sun"],
  [151, 66, "fill-sky"],
];

/** A friendly face for the moments when there are no dice to look at. */
export function Mascot({ mood, className }: { mood: keyof typeof ARMS; className: string }): ReactNode {
  return (
    <svg viewBox="0 0 160 120" aria-hidden strokeLinecap="round" className={clsx("pop shrink-0", className)}>
      <ellipse cx="80" cy="113" rx="36" ry="5" className="fill-sand" />
      <path
        d={`${ARMS[mood]}M67 96v14h-6M93 96v14h6`}
        fill="none"
        strokeWidth="6"
        strokeLinejoin="round"
        className="stroke-brand-dark"
      />
      <rect x="44" y="26" width="72" height="72" rx="20" className="fill-brand" />
      {[66, 94].map((x) => (
        <g key={x}>
          <circle cx={x} cy="54" r="9" fill="#fff" />
          <circle cx={x + 1} cy="54" r="4.5" className="fill-ink" />
          <circle cx={x < 80 ? 56 : 104} cy="71" r="4.5" className="fill-sun" />
        </g>
      ))}
      <path
        d={mood === "hello" ? "M70 74q10 10 20 0" : "M69 72a11 11 0 0 0 22 0z"}
        fill={mood === "hello" ? "none" : "#fff"}
        stroke="#fff"
        strokeWidth="4"
        strokeLinejoin="round"
      />
      {mood === "cheering" &&
        CONFETTI.map(([x, y, colour]) => <circle key={x} cx={x} cy={y} r="4.5" className={colour} />)}
    </svg>
  );
}
