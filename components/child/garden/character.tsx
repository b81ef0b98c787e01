import clsx from "clsx";
import type { ReactNode } from "react";
import { artAddress } from "./art";
import { lookOf } from "./looks";

const ARMS = { hello: "M38 84 24 98M62 84l22-12", cheering: "M38 84 10 64M62 84l28-20" };

/** The head of a child who has not picked a character yet. */
const DIE_HEAD = (
  <>
    <rect x="19" y="12" width="62" height="62" rx="18" className="fill-brand" />
    <path d="M38 37h0m24 0h0" stroke="#fff" strokeWidth="16" />
    <path d="M39 37h0m24 0h0" strokeWidth="8" className="stroke-ink" />
    <path d="M41 55q9 9 18 0" fill="none" stroke="#fff" strokeWidth="4" />
  </>
);

interface Props {
  name: string | null | undefined;
  mood?: keyof typeof ARMS;
  className: string;
}

export function Character({ name, mood = "hello", className }: Props): ReactNode {
  const [head, fur = "#0a524c", shirt = "#f7b733"] = lookOf(name) ?? [];
  return (
    <svg
      viewBox="0 0 100 120"
      aria-hidden
      data-who={name}
      strokeLinecap="round"
      className={clsx("aspect-5/6 shrink-0", className)}
    >
      <ellipse cx="50" cy="115" rx="28" ry="5" opacity=".12" />
      <path
        d={`${ARMS[mood]}M42 100v12h-5M58 100v12h5`}
        fill="none"
        stroke={fur}
        strokeWidth="10"
        strokeLinejoin="round"
      />
      <rect x="32" y="64" width="36" height="42" rx="14" fill={shirt} />
      <path d="M44 96h0m12-10h0" stroke="#fff" strokeWidth="6" />
      {head ? <image href={artAddress(head)} x="8" y="-2" width="84" height="84" /> : DIE_HEAD}
    </svg>
  );
}
