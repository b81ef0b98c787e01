import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";

export const artAddress = (name: string): string => `/api/art/${name}`;

interface Props {
  /** It must be among `ALL_PICTURES`, which are all that the build writes out. */
  name: string;
  className?: string;
  style?: CSSProperties;
}

/** One picture. Whatever holds it gives it a name for screen readers. */
export function Art({ name, className, style }: Props): ReactNode {
  return (
    // eslint-disable-next-line @next/next/no-img-element -- An SVG needs no resizing, and next/image would add script.
    <img
      src={artAddress(name)}
      alt=""
      loading="lazy"
      draggable={false}
      style={style}
      className={clsx("aspect-square shrink-0 select-none", className)}
    />
  );
}
