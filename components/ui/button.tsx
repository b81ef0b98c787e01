import clsx from "clsx";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";

const TONES = {
  primary: "bg-brand text-white hover:bg-brand-dark",
  plain: "border border-line bg-white text-ink hover:bg-sand",
  quiet: "text-brand hover:bg-brand-soft",
  sunny: "bg-sun text-ink hover:brightness-95",
  danger: "border border-line bg-white text-alert hover:bg-alert-soft",
};

const SIZES = {
  small: "min-h-9 gap-1.5 rounded-lg px-3 text-sm",
  normal: "min-h-11 gap-2 rounded-xl px-4",
  /** For children: never under 48 px. */
  large: "min-h-14 min-w-14 gap-2.5 rounded-2xl px-5 text-xl",
};

export interface ButtonLook {
  tone?: keyof typeof TONES;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({ tone = "plain", size = "normal", className }: ButtonLook = {}): string {
  return clsx(
    "inline-flex items-center justify-center font-medium transition-colors disabled:opacity-50 aria-disabled:opacity-50",
    TONES[tone],
    SIZES[size],
    className,
  );
}

export function Button({
  tone,
  size,
  className,
  ...props
}: ButtonLook & ComponentProps<"button">): ReactNode {
  return <button type="button" className={buttonClass({ tone, size, className })} {...props} />;
}

export function LinkButton({
  tone,
  size,
  className,
  ...props
}: ButtonLook & ComponentProps<typeof Link>): ReactNode {
  return <Link prefetch={false} className={buttonClass({ tone, size, className })} {...props} />;
}
