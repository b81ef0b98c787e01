import type { ReactNode } from "react";

/** A stone turns golden once the character has reached it. */
export function Rock({ stepped }: { stepped: boolean }): ReactNode {
  return (
    <svg viewBox="0 0 50 26" className="absolute -bottom-[1.6em] -left-[2.4em] h-[2.5em] w-[4.8em]">
      <ellipse cx="25" cy="17" rx="25" ry="8" fill="#fff" opacity=".5" />
      <ellipse cx="25" cy="14" rx="20" ry="9" fill={stepped ? "#c98d12" : "#77808a"} />
      <ellipse cx="25" cy="10" rx="20" ry="9" className={stepped ? "fill-sun" : "fill-[#c3c8cd]"} />
    </svg>
  );
}

export function Flag({ className }: { className: string }): ReactNode {
  return (
    <svg viewBox="0 0 40 60" aria-hidden className={className}>
      <path d="m5 4 33 13L5 30" className="fill-alert" />
      <path d="M5 3v54" strokeWidth="4" strokeLinecap="round" className="stroke-ink" />
    </svg>
  );
}

const RIPPLE = <path d="M4 18q4-5 8 0t8 0 8 0 8 0" fill="none" stroke="#fff" strokeWidth="2" />;
const LILY = (
  <>
    <path d="m20 21 16 4A18 8 0 1 1 38 20z" fill="#5aab62" />
    <path d="M18 20C9 20 8 12 8 11l6 2 4-8 4 8 6-2c0 1-1 9-10 9" fill="#f59ab8" />
  </>
);
const DUCK = (
  <>
    <path d="M12 15h16l8-4q1 15-15 15Q7 26 12 15" fill="#ffe066" />
    <path d="m9 7-7 3 7 3" fill="#e8722a" />
    <circle cx="14" cy="10" r="7" fill="#ffe066" />
    <circle cx="12" cy="8.5" r="1.3" />
  </>
);
const FISH = (
  <>
    <path d="M37 16Q25 3 12 14L4 9v14l8-5q13 11 25-2" fill="#f08a4b" />
    <circle cx="30" cy="15" r="1.3" />
  </>
);
const TURTLE = (
  <>
    <path d="M10 20v4m14-4v4m4-6 6-3" stroke="#7cbf63" strokeWidth="7" strokeLinecap="round" />
    <path d="M4 22a13 15 0 0 1 26 0" fill="#3f7f4c" />
    <circle cx="34.5" cy="14" r="1.1" />
  </>
);
const LIFE = [RIPPLE, LILY, RIPPLE, FISH, null, RIPPLE, DUCK, null, LILY, RIPPLE, TURTLE];

/** Something to come upon beside each stone. */
export function RiverLife({ place }: { place: number }): ReactNode {
  return (
    <svg viewBox="0 0 40 30" className="absolute bottom-[4.4em] left-[1.2em] h-[2.25em] w-[3em]">
      {LIFE[place % LIFE.length]}
    </svg>
  );
}
