"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { kindIn, KindSelect } from "@/components/teach/checkups/kind-select";
import { FormDialog } from "@/components/teach/forms/form-dialog";
import { Options } from "@/components/teach/forms/options";
import { Button } from "@/components/ui/button";
import { Select, TextField } from "@/components/ui/field";
import { addDays, type Day } from "@/lib/calendar/days";
import { useSubmit } from "@/lib/client/use-submit";
import type { CheckupKind } from "@/lib/path/checkups";
import { growthAddress } from "@/lib/reports/addresses";
import type { Aim } from "@/lib/reports/aims";
import { MEASURE_WORDS, type Measure } from "@/lib/reports/results";

const USUAL_WEEKS = 12;

interface Props {
  classId: string;
  studentId: string;
  kind: CheckupKind;
  today: Day;
  /** The aim to change. Without one, a new aim is set. */
  aim?: Aim;
  /** A second aim starts from today's results, not from those of the first. */
  hasHadAim: boolean;
}

export function AimForm({ classId, studentId, kind, today, aim, hasHadAim }: Props): ReactNode {
  const router = useRouter();
  const { submit, busy, error } = useSubmit();
  const [open, setOpen] = useState(false);
  const title = aim ? "Change the aim" : hasHadAim ? "Set another aim" : "Set an aim";

  async function save(form: FormData): Promise<void> {
    const body = {
      kind: kindIn(form),
      measure: form.get("measure") as Measure,
      target: Number(form.get("target")),
      dueOn: String(form.get("dueOn")),
      startsOn: String(form.get("startsOn")) || null,
    };
    const saved = aim
      ? (await submit("PUT /api/aims/[aimId]", { aimId: aim.id, body })) && aim
      : await submit("POST /api/students/[studentId]/aims", { studentId, body });
    if (!saved) return;
    setOpen(false);
    if (!aim) router.push(growthAddress(classId, studentId, saved.id));
  }

  return (
    <>
      <Button tone={hasHadAim ? "plain" : "primary"} size="small" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <FormDialog
          title={title}
          button="Save"
          {...{ busy, error }}
          onSubmit={save}
          onClose={() => setOpen(false)}
        >
          <KindSelect first={kind} />
          <div className="grid grid-cols-2 gap-3">
            <TextField
              label="Target"
              name="target"
              type="number"
              required
              min={1}
              max={100}
              defaultValue={aim?.target ?? 18}
            />
            <Select label="Counted as" name="measure" defaultValue={aim?.measure}>
              <Options words={MEASURE_WORDS} />
            </Select>
            <TextField
              label="By"
              name="dueOn"
              type="date"
              required
              defaultValue={aim?.dueOn ?? addDays(today, 7 * USUAL_WEEKS)}
            />
            <TextField
              label="Results from (optional)"
              name="startsOn"
              type="date"
              defaultValue={aim ? (aim.startsOn ?? "") : hasHadAim ? today : ""}
            />
          </div>
          <p className="text-sm text-muted">
            The child gets this checkup on each school day until three results make a baseline, and then once
            a week until the date.
          </p>
        </FormDialog>
      )}
    </>
  );
}
