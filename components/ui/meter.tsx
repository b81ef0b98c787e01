import type { ReactNode } from "react";

/** A bar beside a count that says the same in words. */
export function Meter({ share }: { share: number }): ReactNode {
  return (
    <span aria-hidden className="block h-2 overflow-hidden rounded-full bg-sand">
      <span className="block h-full rounded-full bg-brand" style={{ width: `${share * 100}%` }} />
    </span>
  );
}
