"use client";

import { ArrowLeft, Hand, RotateCw } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import type { Reply } from "@/lib/client/post";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import type { PictureName } from "@/lib/engine/pictures";
import { Problem, StepTitle } from "./child-frame";
import { PicturePad } from "./picture-pad";

interface Props {
  name: string;
  /** Reads the instruction aloud without a tap. */
  speaks: boolean;
  onPictures: (pictures: PictureName[]) => Promise<Reply<unknown>>;
  onBack: () => void;
}

export function PicturesStep({ name, speaks, onPictures, onBack }: Props): ReactNode {
  const t = useTranslations("signIn");
  const [problem, setProblem] = useState<{ code: string; waitSeconds: number } | null>(null);
  const locked = problem?.code === "locked";

  useEffect(() => {
    if (!problem?.waitSeconds) return;
    const timer = setTimeout(() => setProblem(null), problem.waitSeconds * 1000);
    return () => clearTimeout(timer);
  }, [problem]);

  async function check(pictures: PictureName[]): Promise<void> {
    setProblem(null);
    const reply = await onPictures(pictures);
    if (!reply.ok)
      setProblem({ code: reply.code, waitSeconds: Number(reply.details.retryAfterSeconds ?? 0) });
  }

  return (
    <>
      <StepTitle text={t("picturesTitle", { name })} speaks={speaks} />
      {locked ? (
        <Hand aria-hidden className="my-4 size-36 rounded-full bg-sun-soft p-8 text-sun-dark" />
      ) : (
        <PicturePad onComplete={check} />
      )}
      {/* Takes up room even when empty, so that a message does not shift the pictures mid-tap. */}
      <div className="flex min-h-32 flex-wrap content-start items-center justify-center gap-3 sm:min-h-14">
        <Button size="large" onClickCapture={swallowSecondTap} onClick={onBack}>
          <ArrowLeft aria-hidden /> {t("notYou")}
        </Button>
        <Problem code={problem?.code ?? null} />
        {locked && (
          <Button size="large" tone="primary" onClick={() => setProblem(null)}>
            <RotateCw aria-hidden /> {t("tryNow")}
          </Button>
        )}
      </div>
    </>
  );
}
