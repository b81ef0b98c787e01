import clsx from "clsx";
import type { ReactNode } from "react";

const TONES = {
  neutral: "bg-sand text-ink",
  info: "bg-sky-soft text-sky",
  good: "bg-good-soft text-good",
  warning: "bg-sun-soft text-sun-dark",
  error: "bg-alert-soft text-alert",
};

interface Props {
  tone?: keyof typeof TONES;
  className?: string;
  children: ReactNode;
}

/** Renders nothing without children, so `<Notice tone="error">{error}</Notice>` needs no condition. */
export function Notice({ tone = "info", className, children }: Props): ReactNode {
  if (!children) return null;
  return (
    <div
      role={tone === "error" ? "alert" : "status"}
      className={clsx("rounded-xl px-4 py-3", TONES[tone], className)}
    >
      {children}
    </div>
  );
}

export function Badge({ tone = "neutral", className, children }: Props): ReactNode {
  const shape =
    "inline-flex items-center gap-1 rounded-full px-2.5 py-0.5 text-sm font-medium whitespace-nowrap";
  return <span className={clsx(shape, TONES[tone], className)}>{children}</span>;
}
