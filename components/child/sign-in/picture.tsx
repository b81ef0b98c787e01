import type { ReactNode } from "react";
import type { PictureName } from "@/lib/engine/pictures";

const EYE = { r: 1.8, fill: "#26303a", stroke: "none" };

/** Each has an outline like no other, so that it can be told without its colour. */
const DRAWINGS: Record<PictureName, ReactNode> = {
  sun: (
    <>
      <path d="M24 3v6M24 39v6M3 24h6M39 24h6M9 9l4.4 4.4M34.6 34.6 39 39M9 39l4.4-4.4M34.6 13.4 39 9" />
      <circle cx="24" cy="24" r="11" fill="#fdb022" />
    </>
  ),
  fish: (
    <>
      <path d="m33 24 12-10v20z" fill="#7cc4f5" />
      <path d="M3 24c8-15 25-15 33 0-8 15-25 15-33 0z" fill="#3fa2ec" />
      <path d="M18 18q4 6 0 12" />
      <circle cx="12" cy="22" {...EYE} />
    </>
  ),
  apple: (
    <>
      <path d="M24 16c-9-6-18 0-17 11 1 12 9 20 17 16 8 4 16-4 17-16 1-11-8-17-17-11z" fill="#ec4a3f" />
      <path d="M24 16q0-7-4-11" />
      <path d="M25 11q2-9 12-7-2 9-12 7z" fill="#5cb85c" />
    </>
  ),
  car: (
    <>
      <path d="M3 34v-8q0-3 7-4l5-10h16l6 10q8 1 8 5v7z" fill="#2cc4b3" />
      <path d="m15 22 3-6h11l3 6zM23 16v6" fill="#fff" />
      <circle cx="13" cy="35" r="5" fill="#59636e" />
      <circle cx="35" cy="35" r="5" fill="#59636e" />
    </>
  ),
  tree: (
    <>
      <path d="M20 37h8v8h-8z" fill="#a9713a" />
      <path d="M24 3 35 16h-5l9 10h-6l10 11H5l10-11H9l9-10h-5z" fill="#3fae5a" />
    </>
  ),
  heart: <path d="M24 43C10 33 4 25 4 17 4 6 19 3 24 15 29 3 44 6 44 17c0 8-6 16-20 26z" fill="#fb8cc0" />,
  cat: (
    <>
      <path d="M9 20 8 5l11 8q5-1 10 0l11-8-1 15c7 13-2 22-15 22S2 33 9 20z" fill="#fb9a4b" />
      <circle cx="17" cy="24" {...EYE} />
      <circle cx="31" cy="24" {...EYE} />
      <path d="M22 29h4l-2 2zM24 31q-2 5-5 2M24 31q2 5 5 2M2 28l10 1M3 36l9-3M46 28l-10 1M45 36l-9-3" />
    </>
  ),
  moon: (
    <>
      <rect x="3" y="3" width="42" height="42" rx="9" fill="#2c3a78" />
      <path d="M26 9a15 15 0 1 0 12 22A13 13 0 0 1 26 9z" fill="#fff" stroke="none" />
    </>
  ),
  house: (
    <>
      <path d="M9 23h30v20H9z" fill="#fdeccb" />
      <path d="M3 23 24 5l21 18z" fill="#b5703c" />
      <path d="M14 43V30h8v13z" fill="#b5703c" />
      <path d="M27 29h7v7h-7z" fill="#fff" />
    </>
  ),
  butterfly: (
    <>
      <path d="M24 27C8 22 3 42 13 42q8 0 11-12 3 12 11 12c10 0 5-20-11-15z" fill="#d3b5f7" />
      <path d="M24 24C17 6 1 6 3 17q2 13 21 10 19 3 21-10C47 6 31 6 24 24z" fill="#a673ea" />
      <path d="M24 17v19" strokeWidth="4" />
      <path d="M24 17q-1-8-5-11M24 17q1-8 5-11" />
    </>
  ),
  banana: (
    <>
      <path d="m35 4 5 1-1 6C50 32 26 52 4 37l-1-4c18 1 30-7 31-22z" fill="#ffe14d" />
      <path d="M11 37q25 2 26-20" strokeWidth="1.2" />
    </>
  ),
  boat: (
    <>
      <path d="M24 3 41 28H24z" fill="#fff" />
      <path d="M20 11 8 28h12z" fill="#b8e06a" />
      <path d="M24 28v5M3 33h42l-8 11H11z" fill="#8d99a8" />
    </>
  ),
};

interface Props {
  name: string;
  /** Leave out when its name is written beside it: it is then hidden from screen readers. */
  label?: string;
  className?: string;
}

export function Picture({ name, label, className = "size-12" }: Props): ReactNode {
  return (
    <svg
      viewBox="0 0 48 48"
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
      fill="none"
      stroke="#26303a"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      {DRAWINGS[name as PictureName]}
    </svg>
  );
}
