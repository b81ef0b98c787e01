"use client";

import clsx from "clsx";
import { ChevronsRight, House, Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Character } from "@/components/child/garden/character";
import { ActionButton } from "@/components/child/play/action-button";
import { Hand } from "@/components/child/play/dice/hand";
import { SpeakButton } from "@/components/child/play/speech/speak-button";
import { Paused } from "@/components/child/play/table/paused";
import { Notice } from "@/components/ui/notice";
import { useCheckup } from "@/lib/client/use-checkup";
import { useLive } from "@/lib/client/use-live";
import { useReady } from "@/lib/client/use-ready";
import type { CheckupView } from "@/lib/server/checkups/take-checkup";
import { Problem } from "./problem";

interface Props {
  view: CheckupView;
  child: { id: string; character: string | null; aloud: boolean };
}

const BIG = "min-h-20 gap-3 px-10 text-2xl md:text-3xl";

/** It looks the same however the child did, and the same when the checkup stopped early. */
export function Checkup({ view, child: { id, character, aloud } }: Props): ReactNode {
  const t = useTranslations("checkup");
  const any = useTranslations();
  const router = useRouter();
  const root = useRef<HTMLElement>(null);
  const [begun, setBegun] = useState(false);
  const [paused, setPaused] = useState(false);
  const connection = useLive("/api/home", {}, (home) => setPaused(home.paused));
  const taking = useCheckup(view, id, !begun || paused);
  const phase = taking.over ? "over" : paused ? "paused" : begun ? "answer" : "start";

  useEffect(
    () => root.current?.querySelector<HTMLElement>("[data-start], h1[tabindex]")?.focus(),
    [phase, taking.index],
  );
  useEffect(() => {
    if (connection === "gone") location.replace("/");
  }, [connection]);

  const words = (name: "start" | "end"): ReactNode => (
    <>
      <Character
        name={character}
        mood={name === "end" ? "cheering" : "hello"}
        className="h-32 md:h-44 sideways:h-16"
      />
      <div className="flex items-center gap-3">
        <SpeakButton text={`${t(`${name}.title`)} ${t(`${name}.text`)}`} always={aloud} />
        <h1 className="text-3xl font-semibold md:text-5xl">{t(`${name}.title`)}</h1>
      </div>
      <p className="max-w-xl text-lg md:text-2xl">{t(`${name}.text`)}</p>
    </>
  );

  return (
    <main
      ref={root}
      data-checkup={phase}
      data-ready={useReady()}
      className={clsx(
        "flex flex-1 flex-col items-center gap-3 px-2 pb-3 md:gap-5 md:px-4 sideways:gap-1.5",
        phase !== "answer" && "justify-center text-center",
      )}
    >
      {phase === "paused" && <Paused />}
      {phase === "start" && (
        <>
          {words("start")}
          <p aria-hidden className="flex items-center gap-2 text-2xl font-semibold text-plum sideways:hidden">
            ? <ChevronsRight className="size-9" />
          </p>
          <ActionButton action="begin" tone="go" start onPress={() => setBegun(true)} className={BIG}>
            <Play aria-hidden className="size-9 fill-white" />
            {t("go")}
            <Hand className="right-1 -bottom-4 size-11" />
          </ActionButton>
        </>
      )}
      {phase === "answer" && <Problem view={view} taking={taking} aloud={aloud} />}
      {phase === "over" && (
        <>
          {words("end")}
          <ActionButton
            action="home"
            tone="go"
            start
            aria-disabled={taking.offline}
            // Offline, going home would land on the browser's error page.
            onPress={() => taking.offline || router.replace("/home")}
            className={BIG}
          >
            <House aria-hidden className="size-9" />
            {any("child.home")}
          </ActionButton>
        </>
      )}
      <Notice className="py-1.5!">{taking.offline && t("offline")}</Notice>
    </main>
  );
}
