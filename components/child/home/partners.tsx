import clsx from "clsx";
import { ArrowRight, Check } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { keyClass } from "@/components/child/play/action-button";
import { Instruction } from "@/components/child/play/speech/instruction";
import { tintOf } from "@/components/child/sign-in/name-tint";
import { PicturePad } from "@/components/child/sign-in/picture-pad";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import type { Classmate } from "@/lib/server/home/child-profile";
import type { Failure, Partner } from "./use-start";

const MOST_PARTNERS = 5;

const takeFocus = (element: HTMLElement | null): void => element?.focus();

interface Props {
  classmates: Classmate[];
  aloud: boolean;
  /** Why the last try did not work. */
  problem: ReactNode;
  onReady: (partners: Partner[]) => Promise<Failure | null>;
}

/** Choosing who shares this device. Each of them then taps their own pictures. */
export function Partners({ classmates, aloud, problem, onReady }: Props): ReactNode {
  const t = useTranslations("home");
  const [chosen, setChosen] = useState<Classmate[]>([]);
  const [joined, setJoined] = useState<Partner[] | null>(null);
  const stillOut = (partners: Partner[]): Classmate | undefined =>
    chosen.find(({ id }) => !partners.some(({ studentId }) => studentId === id));

  async function join(partners: Partner[]): Promise<void> {
    if (stillOut(partners)) return setJoined(partners);
    const failure = await onReady(partners);
    if (!failure) return;
    // If one partner's pictures were wrong, only that partner has to tap them again.
    const refused = failure.details.studentId;
    setJoined(refused ? partners.filter(({ studentId }) => studentId !== refused) : []);
  }

  const tapping = joined && stillOut(joined);
  if (tapping) {
    return (
      <div tabIndex={-1} ref={takeFocus} className="outline-none">
        <Instruction text={t("tapPictures", { name: tapping.name })} aloud={aloud} />
        <PicturePad onComplete={(pictures) => join([...joined, { studentId: tapping.id, pictures }])} />
        {/* Takes up room even when empty, so that a message does not shift the pictures mid-tap. */}
        <div className="mt-2 min-h-16">{problem}</div>
      </div>
    );
  }

  function toggle(classmate: Classmate): void {
    if (chosen.includes(classmate)) setChosen(chosen.filter((other) => other !== classmate));
    else if (chosen.length < MOST_PARTNERS) setChosen([...chosen, classmate]);
  }

  return (
    <>
      <Instruction
        text={t(classmates.length > 0 ? "whoPlays" : "noClassmates", { most: MOST_PARTNERS })}
        aloud={aloud}
      />
      <ul className="grid max-h-[55dvh] grid-cols-[repeat(auto-fill,minmax(7.5rem,1fr))] gap-2 overflow-auto p-1.5 md:grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))]">
        {classmates.map((classmate, index) => (
          <li key={classmate.id}>
            <button
              type="button"
              autoFocus={index === 0}
              aria-pressed={chosen.includes(classmate)}
              onClick={() => toggle(classmate)}
              className={clsx(
                "flex h-14 w-full items-center justify-center gap-1 rounded-2xl border-3 px-1 text-lg font-medium",
                chosen.includes(classmate) ? "border-brand" : "border-transparent",
                tintOf(classmate.name),
              )}
            >
              {chosen.includes(classmate) && <Check aria-hidden className="shrink-0" />}
              <span className="truncate">{classmate.name}</span>
            </button>
          </li>
        ))}
      </ul>
      <button
        type="button"
        disabled={chosen.length === 0}
        onClickCapture={swallowSecondTap}
        onClick={() => setJoined([])}
        className={clsx(keyClass("go"), "mt-3 h-14 w-full gap-2 text-xl disabled:opacity-50")}
      >
        {t("next")}
        <ArrowRight aria-hidden />
      </button>
    </>
  );
}
