import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { isStrayAnswer } from "@/lib/client/stray-answer";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";

const TONES = {
  go: "border-brand-dark bg-brand text-white hover:brightness-110",
  sunny: "border-[#c98d12] bg-sun text-ink hover:brightness-105",
  plain: "border-line bg-white text-ink hover:bg-sand",
};

export function keyClass(tone: keyof typeof TONES): string {
  return clsx(
    "relative flex min-h-12 min-w-12 items-center justify-center rounded-2xl border border-b-4 font-semibold select-none",
    "active:translate-y-px aria-disabled:opacity-50",
    TONES[tone],
  );
}

interface Props extends Omit<ComponentProps<"button">, "onClick"> {
  /** Names the button for the keyboard's shortcuts and for browser tests, in any language. */
  action: string;
  onPress: () => void;
  tone?: keyof typeof TONES;
  /** Takes the focus when a new step of the game begins. */
  start?: boolean;
}

/** A button that moves the game on. */
export function ActionButton({
  action,
  onPress,
  tone = "plain",
  start,
  className,
  ...props
}: Props): ReactNode {
  return (
    <button
      type="button"
      data-action={action}
      data-start={start || undefined}
      onClick={(event) => {
        swallowSecondTap(event);
        if (!isStrayAnswer(action, event)) onPress();
      }}
      className={clsx(keyClass(tone), className)}
      {...props}
    />
  );
}
