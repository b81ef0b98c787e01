import type { ReactNode } from "react";
import { DiceRow } from "@/components/child/play/dice/die";
import type { Preset } from "@/lib/engine/game";
import type { GameChoice } from "./draft";

interface Props {
  games: GameChoice[];
  chosen: string | undefined;
  onChoose: (game: GameChoice, preset: Preset) => void;
}

export function PresetPicker({ games, chosen, onChoose }: Props): ReactNode {
  return (
    <div role="radiogroup" aria-label="Game" className="grid gap-2.5 sm:grid-cols-2 lg:grid-cols-4">
      {games.flatMap((game) =>
        game.presets.map((preset) => (
          <label
            key={preset.id}
            className="flex cursor-pointer flex-col gap-1.5 rounded-xl border-2 border-line p-3 hover:border-edge has-checked:border-brand has-checked:bg-brand-soft"
          >
            <span className="flex flex-wrap items-center gap-x-2">
              <input
                type="radio"
                name="preset"
                value={preset.id}
                aria-label={preset.name}
                aria-describedby={`${preset.id}-grades ${preset.id}-sample`}
                checked={preset.id === chosen}
                onChange={() => onChoose(game, preset)}
                className="size-5 shrink-0 accent-brand"
              />
              <span className="mr-auto font-semibold">{preset.name}</span>
              <span id={`${preset.id}-grades`} className="text-xs font-medium text-brand">
                Grade {preset.grades}
              </span>
            </span>
            <DiceRow dice={preset.sample.dice} highestFace={preset.sample.highestFace} />
            <span id={`${preset.id}-sample`} className="text-sm text-muted">
              {preset.sample.question}
            </span>
          </label>
        )),
      )}
    </div>
  );
}
