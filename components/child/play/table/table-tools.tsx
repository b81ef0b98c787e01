import clsx from "clsx";
import { Bell, BellOff, CircleHelp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useMuted } from "@/lib/client/sounds";

export const TOOL =
  "flex h-12 min-w-12 shrink-0 items-center justify-center gap-2 rounded-2xl text-brand hover:bg-brand-soft";

/** The buttons that every game has: how to play, and sounds on or off unless the teacher has turned them off. */
export function TableTools({ silent, onHowToPlay }: { silent: boolean; onHowToPlay: () => void }): ReactNode {
  const t = useTranslations("play");
  const [muted, setMuted] = useMuted();
  return (
    <>
      <button type="button" onClick={onHowToPlay} className={clsx(TOOL, "font-medium lg:px-2")}>
        <CircleHelp aria-hidden />
        <span className="max-lg:sr-only">{t("howToPlay")}</span>
      </button>
      {!silent && (
        <button
          type="button"
          aria-label={t("sounds")}
          aria-pressed={!muted}
          onClick={() => setMuted(!muted)}
          className={TOOL}
        >
          {muted ? <BellOff aria-hidden /> : <Bell aria-hidden />}
        </button>
      )}
    </>
  );
}
