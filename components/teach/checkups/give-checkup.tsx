"use client";

import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { WhoFor } from "@/components/teach/assignments/who-for";
import { FormDialog } from "@/components/teach/forms/form-dialog";
import { Button } from "@/components/ui/button";
import { Chip, ChipGroup } from "@/components/ui/chip";
import { TextField } from "@/components/ui/field";
import type { Day } from "@/lib/calendar/days";
import { useSubmit } from "@/lib/client/use-submit";
import type { CheckupKind } from "@/lib/path/checkups";
import { DAYS_OPEN, usualSeasonDays } from "@/lib/reports/occasions";
import { SEASONS } from "@/lib/reports/seasons";
import { kindIn, KindSelect } from "./kind-select";
import { SEASON_NAMES } from "./words";

const WHEN = {
  now: {
    name: "Now",
    help: `It comes first on each child’s home, and stays for ${DAYS_OPEN.now} days for anyone who is away.`,
  },
  weekly: { name: "Weekly", help: "Now, and then once in every week until you stop it." },
  seasons: {
    name: "Autumn, winter and spring",
    help: `Each stays for ${DAYS_OPEN.season} days. Leave a day empty to pass over that season.`,
  },
};

interface Props {
  classId: string;
  kind: CheckupKind;
  today: Day;
  students: { id: string; name: string }[];
}

export function GiveCheckup({ classId, kind, today, students }: Props): ReactNode {
  const { submit, busy, error } = useSubmit();
  const [open, setOpen] = useState(false);
  const [when, setWhen] = useState<keyof typeof WHEN>("now");
  const [studentIds, setStudentIds] = useState<string[] | null>(null);

  async function give(form: FormData): Promise<void> {
    const day = (season: string): Day | null => String(form.get(season) ?? "") || null;
    const seasons = { autumn: day("autumn"), winter: day("winter"), spring: day("spring") };
    const body = { kind: kindIn(form), when, studentIds, seasons };
    if (await submit("POST /api/classes/[classId]/checkups", { classId, body })) setOpen(false);
  }

  return (
    <>
      <Button tone="primary" onClick={() => setOpen(true)}>
        <Plus aria-hidden className="size-5" />
        Give a checkup
      </Button>
      {open && (
        <FormDialog
          title="Give a checkup"
          button="Give it"
          {...{ busy, error }}
          onSubmit={give}
          onClose={() => setOpen(false)}
        >
          <KindSelect first={kind} />
          <ChipGroup legend="When">
            {(["now", "weekly", "seasons"] as const).map((each) => (
              <Chip
                key={each}
                type="radio"
                name="when"
                checked={when === each}
                onChange={() => setWhen(each)}
              >
                {WHEN[each].name}
              </Chip>
            ))}
          </ChipGroup>
          <p className="-mt-2 text-sm text-muted">{WHEN[when].help}</p>
          {when === "seasons" && (
            <div className="grid gap-2 sm:grid-cols-3">
              {SEASONS.map((season) => (
                <TextField
                  key={season}
                  label={SEASON_NAMES[season]}
                  name={season}
                  type="date"
                  min={today}
                  defaultValue={usualSeasonDays(today)[season] ?? ""}
                />
              ))}
            </div>
          )}
          <div>
            <WhoFor {...{ students, studentIds }} onChange={setStudentIds} />
          </div>
        </FormDialog>
      )}
    </>
  );
}
