import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import { CHARACTERS, type CharacterName } from "@/lib/garden/characters";
import { Art } from "./art";
import { LOOKS } from "./looks";

interface Props {
  chosen: string | null;
  className: string;
  onPick: (character: CharacterName) => void;
}

export function CharacterPicker({ chosen, className, onPick }: Props): ReactNode {
  const t = useTranslations("garden.characters");
  return (
    <ul className={clsx("grid gap-1 md:gap-2", className)}>
      {CHARACTERS.map((character) => (
        <li key={character}>
          <button
            type="button"
            data-pick={character}
            aria-label={t(character)}
            aria-pressed={character === chosen}
            onClickCapture={swallowSecondTap}
            onClick={() => onPick(character)}
            className="block w-full rounded-2xl border border-b-4 border-line bg-white p-1 hover:bg-sun-soft aria-pressed:border-brand aria-pressed:bg-brand-soft"
          >
            <Art name={LOOKS[character][0]} className="w-full" />
          </button>
        </li>
      ))}
    </ul>
  );
}
