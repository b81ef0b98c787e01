import type { ReactNode } from "react";
import { formOf } from "@/lib/path/checkup-forms";
import { answerTo, CHECKUP_LENGTH, CHECKUPS, MISSES_TO_STOP, type CheckupKind } from "@/lib/path/checkups";
import type { Translate } from "@/lib/server/platform/messages";
import { SIGNS } from "@/lib/tutor/facts";
import { Sheet } from "./paper";

interface Props {
  kind: CheckupKind;
  form: number;
  locale: string;
  t: Translate;
  withAnswers?: boolean;
}

const BLANK = "_______________";

export function CheckupSheet({ kind, form, locale, t, withAnswers }: Props): ReactNode {
  return (
    <Sheet
      locale={locale}
      title={t(withAnswers ? "printouts.worksheet.key" : "checkup.name")}
      subtitle={`${t(`printouts.checkup.kind.${kind}`)} · ${t("printouts.checkup.form", { form })}`}
    >
      {!withAnswers && (
        <p className="pt-3 text-base">
          {t("printouts.name")}: {BLANK + BLANK} {t("printouts.date")}: {BLANK}
        </p>
      )}
      <p>{t(`printouts.checkup.${withAnswers ? "keyNote" : "how"}`, { misses: MISSES_TO_STOP })}</p>
      <ol className="grid flex-1 grid-flow-col grid-cols-2 grid-rows-10 gap-x-10 text-3xl">
        {formOf(kind, form).map((problem, index) => (
          <li key={index} className="flex items-center gap-3 border-t border-line">
            <span className="w-6 text-xs text-muted">{index + 1}</span>{" "}
            <span className="w-36 text-right">{problem.join(` ${SIGNS[CHECKUPS[kind].operation]} `)} =</span>{" "}
            <span className="grid h-13 w-20 place-items-center rounded-lg border border-edge font-semibold text-brand">
              {withAnswers && answerTo(kind, problem)}
            </span>
          </li>
        ))}
      </ol>
      {!withAnswers && (
        <p className="text-xs text-muted">{t("printouts.checkup.marks", { length: CHECKUP_LENGTH })}</p>
      )}
    </Sheet>
  );
}
