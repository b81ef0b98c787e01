import { Play } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SpeakButton } from "@/components/child/play/speech/speak-button";
import { LinkButton } from "@/components/ui/button";
import { cardClass } from "@/components/ui/card";
import { translator } from "@/lib/server/platform/messages";
import { viewProgress } from "@/lib/server/skills/view-progress";
import { childForPage } from "@/lib/server/requests/child-for-page";
import { BestCard } from "@/components/child/progress/best-card";
import { Plant } from "@/components/child/progress/plant";
import { SkillExample } from "@/components/child/progress/skill-example";

export async function generateMetadata(): Promise<Metadata> {
  return { title: translator((await childForPage()).locale)("progress.title") };
}

export default async function ProgressPage(): Promise<ReactNode> {
  const { actor, locale, readAloud } = await childForPage();
  const { skills, bests } = await viewProgress(actor);
  const t = translator(locale);
  const about = t(skills.length > 0 ? "progress.about" : "progress.empty");
  return (
    <main className="mx-auto w-full max-w-6xl space-y-5 px-3 pt-2 pb-8 md:px-6">
      <div className="flex items-center gap-3">
        <div className="min-w-0">
          <h1 className="text-3xl font-semibold">{t("progress.title")}</h1>
          <p className="text-lg text-muted">{about}</p>
        </div>
        <SpeakButton text={`${t("progress.title")}. ${about}`} always={readAloud === "always"} />
      </div>

      {skills.length === 0 ? (
        <div className={`${cardClass} flex flex-col items-center gap-6 p-8`}>
          <Plant level="notEnough" />
          <LinkButton href="/home" tone="primary" size="large">
            <Play aria-hidden className="fill-current" />
            {t("progress.play")}
          </LinkButton>
        </div>
      ) : (
        <ul
          aria-label={t("progress.skills")}
          className="grid grid-cols-2 gap-3 md:grid-cols-3 lg:grid-cols-5"
        >
          {skills.map(({ skill, level }) => (
            <li
              key={skill}
              className={`${cardClass} relative flex flex-col items-center gap-1 p-3 text-center`}
            >
              <Plant level={level} />
              <SkillExample skill={skill} />
              <h2 className="my-auto leading-tight font-semibold">{t(`skills.${skill}`)}</h2>
              <p className="text-sm text-muted">{t(`progress.stage.${level}`)}</p>
              <SpeakButton
                text={`${t(`skills.${skill}`)}. ${t(`progress.stage.${level}`)}`}
                className="absolute top-1 right-1"
              />
            </li>
          ))}
        </ul>
      )}

      {bests.length > 0 && (
        <section>
          <h2 className="mb-2 text-2xl font-semibold">{t("progress.bests")}</h2>
          <ul className="grid gap-3 md:grid-cols-2 lg:grid-cols-3">
            {bests.map((best) => (
              <BestCard key={`${best.rulesKey} ${best.dice}`} best={best} t={t} />
            ))}
          </ul>
        </section>
      )}
    </main>
  );
}
