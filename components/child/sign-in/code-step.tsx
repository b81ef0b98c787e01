"use client";

import { ArrowRight, QrCode } from "lucide-react";
import { useTransition, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Die } from "@/components/child/play/dice/die";
import { Button, LinkButton } from "@/components/ui/button";
import { Problem, StepTitle } from "./child-frame";
import { FieldsForm } from "@/components/teach/forms/fields-form";

interface Props {
  firstCode: string;
  problem: string | null;
  onEdit: () => void;
  onCode: (code: string) => Promise<void>;
}

export function CodeStep({ firstCode, problem, onEdit, onCode }: Props): ReactNode {
  const t = useTranslations("signIn");
  const [busy, start] = useTransition();
  return (
    <>
      <div aria-hidden className="mt-auto flex gap-3 pb-2 sideways:pb-0 sideways:*:hidden">
        <Die face={3} className="size-16 -rotate-12 sm:size-20" />
        <Die face={4} className="size-16 rotate-6 sm:size-20" />
      </div>
      <StepTitle text={t("codeTitle")} more={t("codeHelp")} />
      <FieldsForm
        onFields={({ code = "" }) => start(() => onCode(code))}
        className="flex w-full max-w-sm flex-col gap-3 sideways:max-w-lg sideways:flex-row"
      >
        <input
          aria-label={t("code")}
          name="code"
          defaultValue={firstCode}
          onChange={onEdit}
          required
          autoFocus
          maxLength={20}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          className="h-20 w-full rounded-2xl border-2 border-edge bg-white text-center text-4xl font-semibold tracking-[0.2em] uppercase"
        />
        <Button type="submit" tone="primary" size="large" disabled={busy} className="min-h-16">
          {t("go")} <ArrowRight aria-hidden className="size-7" />
        </Button>
      </FieldsForm>
      <Problem code={problem} />
      <p className="flex items-center gap-2 text-muted">
        <QrCode aria-hidden className="shrink-0" /> {t("codeHelp")}
      </p>
      <LinkButton href="/sign-in" tone="quiet" className="mt-auto min-h-12">
        {t("teacher")}
      </LinkButton>
    </>
  );
}
