import type { ReactNode } from "react";
import { stageInWords } from "@/components/teach/words";
import { Select } from "@/components/ui/field";
import { STAGES } from "@/lib/tutor/stages";

interface Props {
  label: string;
  help?: string;
  /** The words for choosing no stage. */
  otherwise?: string;
  value: number | null;
  onChange: (stage: number | null) => void;
}

export function StageSelect({ otherwise, value, onChange, ...words }: Props): ReactNode {
  return (
    <Select {...words} value={value ?? ""} onChange={({ target }) => onChange(Number(target.value) || null)}>
      {otherwise && <option value="">{otherwise}</option>}
      {STAGES.map(({ number }) => (
        <option key={number} value={number}>
          {stageInWords(number)}
        </option>
      ))}
    </Select>
  );
}
