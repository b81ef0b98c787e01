"use client";

import { useState, type ReactNode } from "react";
import { Check } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import type { Supports } from "@/lib/path/fact-state";

const WORDS = {
  quickOff: { label: "Turn off “quick”", help: "No fact is judged by its speed." },
  keepPips: {
    label: "Keep the pips",
    help: "Stones always show dots to count, and facts become known with them.",
  },
};

interface Props {
  studentId: string;
  supports: Supports;
  canWrite: boolean;
}

function SupportCheck({ studentId, supports, canWrite, name }: Props & { name: keyof Supports }): ReactNode {
  const { submit, busy, error } = useSubmit();
  // The tick shows at once, and follows the stored value whenever that changes.
  const [checked, setChecked] = useState(supports[name]);
  const [stored, setStored] = useState(supports[name]);
  if (stored !== supports[name]) {
    setStored(supports[name]);
    setChecked(supports[name]);
  }

  async function save(wanted: boolean): Promise<void> {
    if (busy) return;
    setChecked(wanted);
    const body: Partial<Supports> = { [name]: wanted };
    const reply = await submit("PATCH /api/students/[studentId]/path", { studentId, body });
    if (!reply) setChecked(!wanted);
  }

  return (
    <div>
      <Check
        {...WORDS[name]}
        checked={checked}
        disabled={!canWrite}
        onChange={({ target }) => void save(target.checked)}
      />
      <Notice tone="error">{error}</Notice>
    </div>
  );
}

/** Each is saved as soon as it is ticked. */
export function SupportChecks(props: Props): ReactNode {
  return (
    <div className="mt-3 flex flex-wrap gap-x-10 border-t border-line pt-2">
      <SupportCheck {...props} name="quickOff" />
      <SupportCheck {...props} name="keepPips" />
    </div>
  );
}
