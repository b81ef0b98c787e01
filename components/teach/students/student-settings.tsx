import type { ReactNode } from "react";
import { Select } from "@/components/ui/field";
import { Options } from "@/components/teach/forms/options";
import { DICE_STYLE_WORDS, languageName, READ_ALOUD_WORDS } from "@/components/teach/words";

const UNCHANGED = "unchanged";

export interface Settings {
  locale: string | null;
  diceStyle: keyof typeof DICE_STYLE_WORDS;
}

/** Without `saved` it is for the whole class, and each starts as "Leave as it is". One child's reading aloud is a support. */
export function SettingsFields({ saved, locales }: { saved?: Settings; locales: string[] }): ReactNode {
  const unchanged = !saved && <option value={UNCHANGED}>Leave as it is</option>;
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Select label="Language" name="locale" defaultValue={saved && (saved.locale ?? "")}>
        {unchanged}
        <option value="">The class’s</option>
        <Options words={Object.fromEntries(locales.map((locale) => [locale, languageName(locale)]))} />
      </Select>
      <Select label="Dice show" name="diceStyle" defaultValue={saved?.diceStyle}>
        {unchanged}
        <Options words={DICE_STYLE_WORDS} />
      </Select>
      {!saved && (
        <Select label="Read aloud" name="readAloud">
          {unchanged}
          <Options words={READ_ALOUD_WORDS} />
        </Select>
      )}
    </div>
  );
}

export function settingsFrom(
  form: FormData,
): Partial<Settings & { readAloud: keyof typeof READ_ALOUD_WORDS }> {
  const changed = ["locale", "diceStyle", "readAloud"].filter(
    (name) => form.has(name) && form.get(name) !== UNCHANGED,
  );
  return Object.fromEntries(changed.map((name) => [name, form.get(name) || null]));
}
