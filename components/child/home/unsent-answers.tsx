"use client";

import { Check, CloudOff } from "lucide-react";
import { useParams } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SpeakButton } from "@/components/child/play/speech/speak-button";
import { checkupsWithUnsent, openCheckupOutbox } from "@/lib/client/checkup-outbox";
import { noteLostAnswer, useLostAnswer } from "@/lib/client/lost-answers";
import { openOutbox, postCommand, tablesWithUnsent } from "@/lib/client/outbox";

/** Sends answers left unsent from earlier games and checkups, and tells the child if one could not be saved. */
export function UnsentAnswers({ ownerId, aloud }: { ownerId: string; aloud: boolean }): ReactNode {
  const t = useTranslations("child");
  const { tableId: openTableId, resultId: openResultId } =
    useParams<{ tableId?: string; resultId?: string }>() ?? {};
  const lost = useLostAnswer(ownerId);

  useEffect(() => {
    const outboxes = tablesWithUnsent(ownerId)
      .filter((tableId) => tableId !== openTableId)
      .map((tableId) =>
        openOutbox({
          ownerId,
          tableId,
          left: true,
          post: (command) => postCommand(tableId, command),
          onLost: () => noteLostAnswer(ownerId),
          onReply() {},
          onChange() {},
        }),
      );
    return () => outboxes.forEach((outbox) => outbox.close());
  }, [ownerId, openTableId]);

  useEffect(() => {
    const outboxes = checkupsWithUnsent(ownerId)
      .filter((resultId) => resultId !== openResultId)
      .map((resultId) => openCheckupOutbox(ownerId, resultId, () => {}));
    return () => outboxes.forEach((outbox) => outbox.close());
  }, [ownerId, openResultId]);

  if (!lost) return null;
  return (
    <div
      data-answer-lost
      className="mx-2 mb-2 flex items-center gap-2 self-center rounded-2xl bg-sun-soft px-3 py-2 md:gap-3 md:text-lg"
    >
      <CloudOff aria-hidden className="size-8 shrink-0 text-sun-dark" />
      <p role="alert">{t("answerLost")}</p>
      <SpeakButton text={t("answerLost")} always={aloud} />
      <button
        type="button"
        aria-label={t("ok")}
        onClick={() => noteLostAnswer(ownerId, false)}
        className="grid size-12 shrink-0 place-items-center rounded-2xl bg-brand text-white hover:brightness-110"
      >
        <Check aria-hidden strokeWidth={3} />
      </button>
    </div>
  );
}
