import type { ReactNode } from "react";
import { Select } from "@/components/ui/field";
import { Options } from "@/components/teach/forms/options";
import { DICE_STYLE_WORDS, languageName, READ_ALOUD_WORDS } from "@/components/teach/words";

const UNCHANGED = "unchanged";

export interface Settings {
  locale: string | null;
  diceStyle: keyof typeof DICE_STYLE_WORDS;
  readAloud: keyof typeof READ_ALOUD_WORDS;
  calm: boolean;
}

/** Without `saved`, each starts as "Leave as it is". */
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
      <Select label="Read aloud" name="readAloud" defaultValue={saved?.readAloud}>
        {unchanged}
        <Options words={READ_ALOUD_WORDS} />
      </Select>
      <Select label="Calm mode" name="calm" defaultValue={saved && String(saved.calm)}>
        {unchanged}
        <Options words={{ false: "Off", true: "On: no motion or sounds" }} />
      </Select>
    </div>
  );
}

export function settingsFrom(form: FormData): Partial<Settings> {
  const names: (keyof Settings)[] = ["locale", "diceStyle", "readAloud", "calm"];
  const changed = names.filter((name) => form.get(name) !== UNCHANGED);
  const valueOf = (name: string): unknown =>
    name === "calm" ? form.get(name) === "true" : form.get(name) || null;
  return Object.fromEntries(changed.map((name) => [name, valueOf(name)]));
}
