"use client";

import { useEffect, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { ChildFrame, StepTitle } from "./child-frame";
import type { Languages } from "@/lib/server/requests/sign-in-page";
import { Picture } from "./picture";
import { LinkButton } from "@/components/ui/button";
import { signInHere } from "@/lib/client/sign-in";
import { useFragment } from "@/lib/client/use-fragment";

type Status = "opening" | "voidCard" | "trouble";

function CardStatus({ status }: { status: Status }): ReactNode {
  const t = useTranslations("signIn");
  return (
    <>
      <StepTitle key={status} text={t(status)} />
      {status !== "opening" && (
        <LinkButton href="/" tone="primary" size="large">
          <Picture name="fish" className="size-9" /> {t("usePictures")}
        </LinkButton>
      )}
    </>
  );
}

export function CardSignIn({
  languages,
  deviceLocale,
}: {
  languages: Languages;
  deviceLocale: string;
}): ReactNode {
  const token = useFragment();
  const [locale, setLocale] = useState(deviceLocale);
  const [status, setStatus] = useState<Status>("opening");

  useEffect(() => {
    if (token === null) return;
    void signInHere("card", { token }).then((reply) => {
      if (!reply.ok) setStatus(["voidCard", "invalid"].includes(reply.code) ? "voidCard" : "trouble");
    });
  }, [token]);

  return (
    <ChildFrame languages={languages} locale={locale} onLocale={setLocale}>
      <CardStatus status={status} />
    </ChildFrame>
  );
}
