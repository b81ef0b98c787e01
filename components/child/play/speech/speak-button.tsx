"use client";

import clsx from "clsx";
import { Volume2 } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useSpeech } from "@/lib/client/speech";

interface Props {
  text: string;
  /** Also speaks without a tap, whenever the text changes. */
  always?: boolean;
  className?: string;
}

/** Renders nothing on a device with no voice. Needs the `speech` group of messages. */
export function SpeakButton({ text, always = false, className }: Props): ReactNode {
  const t = useTranslations("speech");
  const { available, speak, stop } = useSpeech();

  useEffect(() => {
    if (always && available) speak(text);
  }, [always, available, speak, text]);
  useEffect(() => stop, [stop]);

  if (!available) return null;
  return (
    <button
      type="button"
      aria-label={t("readAloud")}
      onClick={() => speak(text)}
      className={clsx(
        "grid size-12 shrink-0 place-items-center rounded-full bg-sky-soft text-sky hover:brightness-95",
        className,
      )}
    >
      <Volume2 aria-hidden className="size-7" />
    </button>
  );
}
