import clsx from "clsx";
import { Pointer } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  /** Its size and place within the nearest positioned parent. */
  className: string;
  /** Its place in the sequence when several hands tap in turn, from 0. */
  order?: number;
}

/** Says "tap this" without words. */
export function Hand({ className, order = 0 }: Props): ReactNode {
  return (
    <Pointer
      aria-hidden
      data-hand
      strokeWidth={1.5}
      style={{ animationDelay: `${order * 400}ms` }}
      className={clsx("tapping pointer-events-none absolute fill-white text-ink", className)}
    />
  );
}
