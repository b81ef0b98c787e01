"use client";

import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/teach/forms/action-button";
import { onSubmitted } from "@/components/teach/forms/on-submitted";
import { Button } from "@/components/ui/button";
import { Select, TextField } from "@/components/ui/field";
import { Badge, Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import { yearBegan } from "@/lib/reports/seasons";
import type { ListedDate } from "@/lib/server/calendar/calendar-of";

interface Props {
  /** Null for the school's calendar. */
  classId: string | null;
  dates: ListedDate[];
  today: string;
  canWrite: boolean;
}

const DAYS = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeZone: "UTC" });

function DateList({ classId, dates, canWrite }: Props): ReactNode {
  return (
    <ul className="text-sm">
      {dates.map((date) => {
        const when = [...new Set([date.from, date.to])].map((day) => DAYS.format(new Date(day))).join(" to ");
        return (
          <li key={date.id} className="flex min-h-10 items-center gap-2 border-t border-line">
            <span className="min-w-0 flex-1 wrap-anywhere">
              <strong className="font-semibold">{when}</strong> {date.name}
            </span>
            {date.isTerm && <Badge tone="info">Term</Badge>}
            {date.classId !== classId && <Badge>School</Badge>}
            {canWrite && date.classId === classId && (
              <ActionButton
                tone="quiet"
                size="small"
                route="DELETE /api/dates/[dateId]"
                request={{ dateId: date.id }}
                label={`Delete ${when}`}
              >
                <Trash2 aria-hidden className="size-4" />
              </ActionButton>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Dates(props: Props): ReactNode {
  const { classId, dates, today, canWrite } = props;
  const { submit, busy, error } = useSubmit();
  const earlier = dates.filter(({ to }) => to < yearBegan(today));

  async function add(values: FormData, form: HTMLFormElement): Promise<void> {
    const text = (name: string): string => String(values.get(name) ?? "");
    const body = {
      name: text("name"),
      from: text("from"),
      to: text("to") || null,
      isTerm: text("kind") === "term",
    };
    const added = classId
      ? await submit("POST /api/classes/[classId]/dates", { classId, body })
      : await submit("POST /api/admin/dates", { body });
    if (added) form.reset();
  }

  return (
    <div className="flex flex-col gap-2">
      {canWrite && (
        <form method="post" onSubmit={onSubmitted(add)} className="flex flex-wrap items-end gap-2">
          {!classId && (
            <Select label="Kind" name="kind">
              <option value="off">Days off</option>
              <option value="term">Term</option>
            </Select>
          )}
          <TextField label="First day" name="from" type="date" required />
          <TextField label="Last day (optional)" name="to" type="date" />
          <TextField
            label="What (optional)"
            name="name"
            maxLength={60}
            placeholder="Snow day"
            className="flex-1 basis-32"
          />
          <Button type="submit" aria-disabled={busy}>
            Add to the calendar
          </Button>
        </form>
      )}
      <Notice tone="error">{error}</Notice>
      <DateList {...props} dates={dates.filter((date) => !earlier.includes(date))} />
      {earlier.length > 0 && (
        <details>
          <summary className="w-fit py-1 text-sm text-brand">Earlier years</summary>
          <DateList {...props} dates={earlier} />
        </details>
      )}
    </div>
  );
}
