import type { ReactNode } from "react";

/** A die whose five pips make a plus sign. */
export function Logo({ className = "text-xl" }: { className?: string }): ReactNode {
  return (
    <span className={`inline-flex items-center gap-2 font-semibold tracking-tight text-brand ${className}`}>
      <svg viewBox="0 0 32 32" aria-hidden className="size-[1.5em]">
        <rect width="32" height="32" rx="8" fill="currentColor" />
        <path d="M16 8h0M8 16h0M24 16h0M16 24h0" stroke="#fff" strokeWidth="5.5" strokeLinecap="round" />
        <circle cx="16" cy="16" r="2.75" className="fill-sun" />
      </svg>
      Pipsum
    </span>
  );
}
