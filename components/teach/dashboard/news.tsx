import clsx from "clsx";
import { CalendarDays, CircleAlert, Target, TrendingUp, Users, Zap, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { cardClass } from "@/components/ui/card";
import type { Sentence } from "./sentences";

const ICONS: Record<Sentence["topic"], LucideIcon> = {
  practice: CalendarDays,
  stuck: CircleAlert,
  guessing: Zap,
  group: Users,
  aim: Target,
  movedOn: TrendingUp,
};

export function News({ sentences }: { sentences: Sentence[] }): ReactNode {
  if (sentences.length === 0) return null;
  return (
    <ul
      aria-label="What to know"
      className={clsx(cardClass, "grid gap-x-5 gap-y-1.5 px-3 py-2 sm:px-4 lg:grid-cols-2")}
    >
      {sentences.map(({ topic, good, says, evidence, action, href }) => {
        const Icon = ICONS[topic];
        return (
          <li key={topic} data-topic={topic} className="flex min-w-0 items-center gap-x-2.5">
            <Icon
              aria-hidden
              className={clsx(
                "size-8 shrink-0 rounded-full p-1.5 max-sm:hidden",
                good ? "bg-good-soft text-good" : "bg-sun-soft text-sun-dark",
              )}
            />
            <p className="min-w-0 flex-1 wrap-anywhere">
              <strong className="block text-[0.9375rem] leading-5 font-semibold">{says}</strong>{" "}
              <span className="block text-[0.8125rem] leading-4.5 text-muted">{evidence}</span>
            </p>
            <LinkButton href={href} size="small" className="shrink-0 print:hidden">
              {action}
            </LinkButton>
          </li>
        );
      })}
    </ul>
  );
}
