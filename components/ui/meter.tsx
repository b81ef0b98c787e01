import type { ReactNode } from "react";

/** A progress bar. It is only decoration, so put the count in words beside it. */
export function Meter({ share }: { share: number }): ReactNode {
  return (
    <span aria-hidden className="block h-2 overflow-hidden rounded-full bg-sand">
      <span className="block h-full rounded-full bg-brand" style={{ width: `${share * 100}%` }} />
    </span>
  );
}
