import clsx from "clsx";
import { Bot, Dices } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/teach/forms/action-button";
import { counted } from "@/components/teach/words";
import { Badge } from "@/components/ui/notice";
import type { SeatedTable } from "@/lib/server/seating/view-seating";

const WAITING_MINUTES = 2;

function idleInWords(minutes: number): string {
  if (minutes < 120) return `${minutes} min`;
  return minutes < 48 * 60
    ? counted(Math.floor(minutes / 60), "hour")
    : counted(Math.floor(minutes / (24 * 60)), "day");
}

export function TableCard({ table, canWrite }: { table: SeatedTable; canWrite: boolean }): ReactNode {
  const { id, title, round, rounds, oneDevice, idleMinutes, activeSeat, seats } = table;
  const names = new Intl.ListFormat("en").format(seats.flatMap(({ name }) => name ?? []));
  return (
    <li className="flex min-w-0 flex-col gap-1 rounded-xl border border-line p-2.5">
      <div className="flex items-start justify-between gap-2">
        <p className="min-w-0 pl-1 text-sm wrap-anywhere text-muted">
          <span className="block font-medium text-ink">{title}</span>
          Round {round}
          {rounds && ` of ${rounds}`}
          {oneDevice && " · one device"}
        </p>
        {canWrite && (
          <ActionButton
            tone="quiet"
            size="small"
            route="POST /api/tables/[tableId]/end"
            request={{ tableId: id }}
            label={`End the table of ${names}`}
            confirm={{
              title: `End the table of ${names}?`,
              text: "Every answer is kept, but a game ended early does not count for an assignment.",
              button: "End the table",
            }}
          >
            End
          </ActionButton>
        )}
      </div>
      <ul>
        {seats.map(({ name, bot, total }, seat) => (
          <li
            key={seat}
            className={clsx(
              "flex min-h-9 flex-wrap items-center gap-x-2 rounded-lg pl-2",
              seat === activeSeat && "bg-sun-soft font-medium",
            )}
          >
            <span className="w-4">
              {seat === activeSeat && (
                <Dices role="img" aria-label="Their turn:" className="size-4 text-sun-dark" />
              )}
            </span>
            <span className="min-w-0 flex-1 wrap-anywhere">
              {name ?? "Computer"}{" "}
              {name && bot && <span className="text-sm font-normal text-muted">(computer plays)</span>}
            </span>
            <span className="tabular-nums">
              {total}
              <span className="sr-only"> points</span>
            </span>
            <span className="min-w-10">
              {canWrite && !bot && (
                <ActionButton
                  tone="quiet"
                  size="small"
                  route="POST /api/tables/[tableId]/bot"
                  request={{ tableId: id, body: { seat } }}
                  label={`Let the computer play for ${name}`}
                  confirm={{
                    title: `Let the computer play for ${name}?`,
                    text: "The others can go on, and the child can take the seat back. A game that the computer finishes does not count for them.",
                    button: "Hand over the seat",
                  }}
                >
                  <Bot aria-hidden className="size-4" />
                </ActionButton>
              )}
            </span>
          </li>
        ))}
      </ul>
      {idleMinutes >= WAITING_MINUTES && (
        <Badge tone="warning" className="self-start">
          No move for {idleInWords(idleMinutes)}
        </Badge>
      )}
    </li>
  );
}
