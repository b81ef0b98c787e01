"use client";

import { useState, type ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Check } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import { SUPPORT_DETAILS, SUPPORTS, type Support } from "@/lib/reports/supports";

interface Props {
  studentId: string;
  canWrite: boolean;
}

function SupportCheck({ studentId, canWrite, name, on }: Props & { name: Support; on: boolean }): ReactNode {
  const { submit, busy, error } = useSubmit();
  // The tick shows at once, and follows the stored value whenever that changes.
  const [checked, setChecked] = useState(on);
  const [stored, setStored] = useState(on);
  if (stored !== on) {
    setStored(on);
    setChecked(on);
  }

  async function save(wanted: boolean): Promise<void> {
    if (busy) return;
    setChecked(wanted);
    const body: Partial<Record<Exclude<Support, "readAloud">, boolean>> & {
      readAloud?: "always" | "button";
    } = name === "readAloud" ? { readAloud: wanted ? "always" : "button" } : { [name]: wanted };
    if (!(await submit("PATCH /api/students/[studentId]", { studentId, body }))) setChecked(!wanted);
  }

  return (
    <div>
      <Check
        label={SUPPORT_DETAILS[name].name}
        help={SUPPORT_DETAILS[name].about}
        checked={checked}
        disabled={!canWrite}
        onChange={({ target }) => void save(target.checked)}
      />
      <Notice tone="error">{error}</Notice>
    </div>
  );
}

export function SupportsCard({ supports, ...child }: Props & { supports: Support[] }): ReactNode {
  return (
    <Card id="supports" title="Supports" about="Saved as you tick. No page that children see names them.">
      <div className="grid gap-x-6 sm:grid-cols-2 lg:grid-cols-4">
        {SUPPORTS.map((name) => (
          <SupportCheck key={name} {...child} name={name} on={supports.includes(name)} />
        ))}
      </div>
    </Card>
  );
}
