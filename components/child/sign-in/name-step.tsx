"use client";

import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/button";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import { StepTitle } from "./child-frame";
import { tintOf } from "./name-tint";

interface Props<Student> {
  title: string;
  students: Student[];
  onPick: (student: Student) => void;
  onBack: () => void;
}

export function NameStep<Student extends { id: string; name: string }>({
  title,
  students,
  onPick,
  onBack,
}: Props<Student>): ReactNode {
  const t = useTranslations("signIn");
  return (
    <>
      <div className="mt-auto max-w-full text-center">
        <p className="wrap-anywhere text-muted">{title}</p>
        <StepTitle text={t(students.length > 0 ? "nameTitle" : "noNames")} />
      </div>
      <ul className="flex w-full flex-wrap justify-center gap-2">
        {students.map((student) => (
          <li key={student.id} className="w-[calc(50%-0.25rem)] sm:w-43">
            <button
              type="button"
              onClickCapture={swallowSecondTap}
              onClick={() => onPick(student)}
              className={`size-full min-h-15 rounded-2xl border-2 border-transparent px-2 text-xl font-medium wrap-anywhere hover:border-brand ${tintOf(student.name)}`}
            >
              {student.name}
            </button>
          </li>
        ))}
      </ul>
      <div className="mt-auto flex w-full flex-wrap justify-between">
        <Button tone="quiet" className="min-h-12" onClick={onBack}>
          <ArrowLeft aria-hidden /> {t("otherClass")}
        </Button>
        <LinkButton href="/sign-in" tone="quiet" className="min-h-12">
          {t("teacher")}
        </LinkButton>
      </div>
    </>
  );
}
