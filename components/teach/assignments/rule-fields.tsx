import type { ReactNode } from "react";
import { Check, Select, TextField } from "@/components/ui/field";
import type { RuleField, Rules } from "@/lib/engine/game";

interface Props {
  field: RuleField;
  value: Rules[string] | undefined;
  onChange: (value: Rules[string]) => void;
}

export function RuleInput({ field, value, onChange }: Props): ReactNode {
  const { label, help } = field;
  switch (field.type) {
    case "toggle":
      return (
        <Check
          {...{ label, help }}
          checked={value === true}
          onChange={(event) => onChange(event.target.checked)}
        />
      );
    case "choice":
      return (
        <Select {...{ label, help }} value={String(value)} onChange={(event) => onChange(event.target.value)}>
          {field.choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </Select>
      );
    case "number": {
      const usual = field.suggested && `Usually ${field.suggested.join(" or ")}.`;
      return (
        <TextField
          label={label}
          help={[`${field.min} to ${field.max}.`, usual, help].filter(Boolean).join(" ")}
          type="number"
          min={field.min}
          max={field.max}
          value={String(value)}
          onChange={({ target }) => onChange(target.value === "" ? "" : target.valueAsNumber)}
        />
      );
    }
  }
}
