import type { ReactNode } from "react";
import { Options } from "@/components/teach/forms/options";
import { DICE_WORDS, SEATING_WORDS } from "@/components/teach/words";
import { cardClass } from "@/components/ui/card";
import { Select, TextField } from "@/components/ui/field";
import { SEATINGS_FOR_DICE } from "@/lib/engine/ways-to-play";
import type { DiceKind, Seating } from "@/lib/engine/wire";
import { fieldsInUse, type Draft, type GameChoice } from "./draft";
import { RuleInput } from "./rule-fields";

const DICE_HELP: Record<DiceKind, string> = {
  fair: "Rolled by Pipsum, like any dice.",
  practice: "Lean toward what each child finds hard. For playing alone.",
  real: "Children throw their own and tap in the faces. Alone, or on one device.",
};

interface Props {
  game: GameChoice;
  draft: Draft;
  defaultTitle: string;
  change: (changes: Partial<Draft>) => void;
}

export function MoreOptions({ game, draft, defaultTitle, change }: Props): ReactNode {
  const diceKinds = Object.entries(DICE_WORDS).filter(
    ([kind]) => kind !== "practice" || game.offersPracticeDice,
  );
  const seatings = SEATINGS_FOR_DICE[draft.dice].map((seating) => [seating, SEATING_WORDS[seating]] as const);

  function changeDice(dice: DiceKind): void {
    const fits = draft.seating ? SEATINGS_FOR_DICE[dice].includes(draft.seating) : dice === "fair";
    change({ dice, seating: fits ? draft.seating : "solo" });
  }

  return (
    // For a game with no choice of partners or dice, the rules are what the teacher came to choose.
    <details open={game.soloOnly} className={cardClass}>
      <summary className="rounded-2xl p-4 text-lg font-semibold sm:px-5">
        More options{" "}
        <span className="ml-1 text-sm font-normal text-muted">
          {game.soloOnly ? "Title and every rule" : "Title, partners, real dice and every rule"}
        </span>
      </summary>
      <div className="grid gap-4 px-4 pb-5 sm:grid-cols-2 sm:px-5 lg:grid-cols-3">
        <TextField
          label="Title"
          help="Children see it on their home page."
          maxLength={80}
          placeholder={defaultTitle}
          value={draft.title}
          onChange={(event) => change({ title: event.target.value })}
        />
        {!game.soloOnly && (
          <>
            <Select
              label="Dice"
              help={DICE_HELP[draft.dice]}
              value={draft.dice}
              onChange={(event) => changeDice(event.target.value as DiceKind)}
            >
              <Options words={Object.fromEntries(diceKinds)} />
            </Select>
            <Select
              label="How they play"
              help={draft.seating === "ownDevices" ? "You seat them, under Tables." : undefined}
              value={draft.seating ?? ""}
              onChange={(event) => change({ seating: (event.target.value || null) as Seating | null })}
            >
              {draft.dice === "fair" && <option value="">Any way</option>}
              <Options words={Object.fromEntries(seatings)} />
            </Select>
          </>
        )}
        <h3 className="col-span-full border-t border-line pt-3 font-semibold">Rules of {game.name}</h3>
        {fieldsInUse(game, draft.rules).map((field) => (
          <RuleInput
            key={field.name}
            field={field}
            value={draft.rules[field.name]}
            onChange={(value) => change({ rules: { ...draft.rules, [field.name]: value } })}
          />
        ))}
      </div>
    </details>
  );
}
