"use client";

import { useRouter } from "next/navigation";
import { useState, useSyncExternalStore, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Select, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import { changedFields } from "./changed-fields";
import { Chip, ChipGroup } from "@/components/ui/chip";
import { onSubmitted } from "@/components/teach/forms/on-submitted";
import { Options } from "@/components/teach/forms/options";
import { GRADE_WORDS, languageName } from "@/components/teach/words";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

interface Props {
  /** Without it, the form makes a new class. */
  saved?: {
    id: string;
    name: string;
    timeZone: string;
    locale: string;
    schoolDays: number[];
    grade: number | null;
    sounds: boolean;
  };
  locales: string[];
  timeZones: string[];
}

function useBrowserTimeZone(): string {
  return useSyncExternalStore(
    () => () => {},
    () => Intl.DateTimeFormat().resolvedOptions().timeZone,
    () => "UTC",
  );
}

export function ClassForm({ saved: first, locales, timeZones }: Props): ReactNode {
  // Kept in state, so that edits are compared with what the form first showed, even after the page's data is refreshed.
  const [saved, setSaved] = useState(first);
  const router = useRouter();
  const { submit, busy, error } = useSubmit();
  const browserZone = useBrowserTimeZone();
  const [chosenZone, setChosenZone] = useState(saved?.timeZone);
  const [done, setDone] = useState(false);
  const timeZone = chosenZone ?? browserZone;
  const zones = [...new Set([...timeZones, "UTC", timeZone])].sort();

  async function save(form: FormData): Promise<void> {
    if (done && !saved) return;
    const schoolDays = form.getAll("schoolDays").map(Number);
    const fields = {
      name: String(form.get("name")),
      locale: String(form.get("locale")),
      timeZone,
      schoolDays,
      grade: form.get("grade") ? Number(form.get("grade")) : null,
      sounds: !saved || form.has("sounds"),
    };
    if (saved) {
      const body = changedFields(saved, fields);
      const reply = await submit("PATCH /api/classes/[classId]", { classId: saved.id, body });
      setDone(reply !== null);
      if (reply) setSaved({ ...saved, ...fields });
    } else {
      const made = await submit("POST /api/classes", { body: fields });
      setDone(made !== null);
      if (made) router.push(`/teach/classes/${made.id}/import`);
    }
  }

  return (
    <form
      method="post"
      onSubmit={onSubmitted(save)}
      onChange={() => setDone(false)}
      className="flex flex-col gap-4"
    >
      <TextField
        label="Class name"
        name="name"
        required
        maxLength={80}
        placeholder="Room 12"
        autoComplete="off"
        defaultValue={saved?.name}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <Select label="Children’s language" name="locale" defaultValue={saved?.locale ?? "en"}>
          <Options words={Object.fromEntries(locales.map((locale) => [locale, languageName(locale)]))} />
        </Select>
        <Select label="Time zone" value={timeZone} onChange={(event) => setChosenZone(event.target.value)}>
          <Options words={Object.fromEntries(zones.map((zone) => [zone, zone.replaceAll("_", " ")]))} />
        </Select>
      </div>
      {saved && (
        <Select
          label="Grade"
          name="grade"
          help="It sets where the path’s placement begins, and its last stage."
          defaultValue={saved.grade ?? ""}
        >
          <option value="">Not set</option>
          <Options words={Object.fromEntries(GRADE_WORDS.entries())} />
        </Select>
      )}
      <ChipGroup legend="School days, for daily practice">
        {WEEKDAYS.map((name, index) => (
          <Chip
            key={name}
            name="schoolDays"
            value={index + 1}
            defaultChecked={saved ? saved.schoolDays.includes(index + 1) : index < 5}
            className="text-sm max-sm:gap-1 max-sm:px-1.5 lg:gap-1.5 lg:px-2"
          >
            {name}
          </Chip>
        ))}
      </ChipGroup>
      {saved && (
        <Chip name="sounds" defaultChecked={saved.sounds} className="self-start">
          Games make sounds
        </Chip>
      )}
      <Notice tone="error">{error}</Notice>
      <div className="flex items-center gap-3">
        <Button type="submit" tone="primary" aria-disabled={busy}>
          {saved ? "Save" : "Create class"}
        </Button>
        <span role="status" className="text-good">
          {done && saved && "Saved."}
        </span>
      </div>
    </form>
  );
}
