"use client";

import { useState, type ReactNode } from "react";
import { Check, TextField } from "@/components/ui/field";

export function NewPasswordField({ label }: { label: string }): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <div>
      <TextField
        label={label}
        help="At least 10 characters. A few words that your students would not guess work well."
        name="password"
        type={shown ? "text" : "password"}
        autoComplete="new-password"
        required
      />
      <Check
        label="Show what I type"
        className="text-sm"
        onChange={(event) => setShown(event.target.checked)}
      />
    </div>
  );
}
