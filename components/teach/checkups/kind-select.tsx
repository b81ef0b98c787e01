import type { ReactNode } from "react";
import { Select } from "@/components/ui/field";
import { CHECKUP_KINDS, CHECKUPS, type CheckupKind } from "@/lib/path/checkups";

export function KindSelect({ first }: { first: CheckupKind }): ReactNode {
  return (
    <Select label="Checkup" name="kind" defaultValue={first}>
      {CHECKUP_KINDS.map((kind) => (
        <option key={kind} value={kind}>
          {CHECKUPS[kind].name}
        </option>
      ))}
    </Select>
  );
}

export const kindIn = (form: FormData): CheckupKind => form.get("kind") as CheckupKind;
