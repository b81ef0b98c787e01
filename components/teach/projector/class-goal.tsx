import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Art } from "@/components/child/garden/art";
import { DAYS_IN_A_GOAL, GUESTS } from "@/lib/garden/class-goal";

/** The room that the row of animals has. The earliest walk off its end. */
const MOST_SHOWN = 14;
const guestOf = (goal: number): string => GUESTS[goal % GUESTS.length]!;

/** Each day that a child finishes plants a flower. A hundred flowers bring the class a new animal. */
export function ClassGoal({ days }: { days: number }): ReactNode {
  const t = useTranslations("projector");
  const [reached, planted] = [Math.floor(days / DAYS_IN_A_GOAL), days % DAYS_IN_A_GOAL];
  const guests = Array.from({ length: reached }, (_, goal) => goal).slice(-MOST_SHOWN);
  return (
    <div data-class-goal={days} className="flex items-center gap-[2vmin]">
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-[0.5vmin] text-[max(3.2vmin,1rem)] font-medium">
          <span className="mr-auto">{t("planted", { count: planted, goal: DAYS_IN_A_GOAL })}</span>
          <span className="sr-only">{t("guests", { count: reached })}</span>
          {guests.map((goal) => (
            <Art key={goal} name={guestOf(goal)} className="w-[max(6vmin,1.5rem)]" />
          ))}
        </p>
        {/* In tens, like the ten-frames of the games. */}
        <div aria-hidden className="mt-[1vmin] grid grid-cols-5 gap-[0.8vmin] landscape:grid-cols-10">
          {Array.from({ length: DAYS_IN_A_GOAL / 10 }, (_, ten) => (
            <div key={ten} className="grid grid-cols-5 rounded-[1vmin] bg-white p-[0.4vmin]">
              {Array.from({ length: 10 }, (_, one) => (
                <Art
                  key={one}
                  name="hibiscus"
                  className={clsx("w-full", ten * 10 + one >= planted && "opacity-15 grayscale")}
                />
              ))}
            </div>
          ))}
        </div>
      </div>
      <Art
        name={guestOf(reached)}
        className="w-[max(16vmin,4rem)] rounded-full border-[0.6vmin] border-dashed border-brand bg-white p-[1.8vmin]"
      />
    </div>
  );
}
