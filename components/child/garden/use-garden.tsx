import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Instruction } from "@/components/child/play/speech/instruction";
import { ProblemNote } from "@/components/child/sign-in/problem-note";
import { Dialog } from "@/components/ui/dialog";
import { send } from "@/lib/client/post";
import { playSound } from "@/lib/client/sounds";
import type { CharacterName } from "@/lib/garden/characters";
import type { Placed } from "@/lib/garden/garden";
import type { HomeView } from "@/lib/server/home/view-home";
import { CharacterPicker } from "./character-picker";
import { Garden } from "./garden";
import { PresentDialog } from "./present-dialog";

type Own = Pick<HomeView, "garden" | "character">;

export interface GardenAtHome {
  /** The garden, with whichever of its dialogs is open. */
  garden: ReactNode;
  /** True while a dialog is open, which then does the speaking. */
  busy: boolean;
  openPresent: () => void;
}

const TIMEOUT_MS = 15_000;

/** The garden on the home page, with the child's two choices: who they are, and what goes where. */
export function useGarden(
  { garden, character }: Own,
  aloud: boolean,
  onChange: (own: Partial<Own>) => void,
): GardenAtHome {
  const t = useTranslations("garden");
  const [dialog, setDialog] = useState<"present" | "character" | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [justPlaced, setJustPlaced] = useState(false);
  const problem = failure && <ProblemNote code={failure} aloud={aloud} text={t("failed")} />;
  if (dialog === "present" && garden.waiting === 0) setDialog(null);

  function close(): void {
    setDialog(null);
    setFailure(null);
  }

  async function pick(picked: CharacterName): Promise<void> {
    const reply = await send("PATCH /api/garden", { body: { character: picked } }, TIMEOUT_MS);
    if (!reply.ok) return setFailure(reply.code);
    onChange({ character: picked });
    playSound("right");
    close();
  }

  async function place(placed: Placed): Promise<void> {
    const reply = await send("POST /api/garden/things", { body: placed }, TIMEOUT_MS);
    if (!reply.ok) return setFailure(reply.code);
    onChange({ garden: reply.data });
    setJustPlaced(true);
    playSound("found");
    close();
  }

  return {
    busy: dialog !== null,
    openPresent: () => setDialog("present"),
    garden: (
      <div className="space-y-3">
        {character === null && (
          <section aria-label={t("whoAreYou")} className="rounded-3xl bg-plum-soft p-2 md:p-3">
            <h2 className="mb-1.5 px-1 text-lg font-semibold">{t("whoAreYou")}</h2>
            <CharacterPicker
              chosen={null}
              className="grid-cols-6 sm:grid-cols-12"
              onPick={(picked) => void pick(picked)}
            />
            {!dialog && problem}
          </section>
        )}
        <Garden {...{ garden, character, justPlaced }} onChangeCharacter={() => setDialog("character")} />
        {dialog === "present" && (
          <PresentDialog
            {...{ garden, aloud, problem }}
            onPlace={(placed) => void place(placed)}
            onClose={close}
          />
        )}
        {dialog === "character" && (
          <Dialog title={t("changeCharacter")} closeLabel={t("close")} onClose={close}>
            <Instruction text={t("whoAreYou")} aloud={aloud} />
            <CharacterPicker
              chosen={character}
              className="grid-cols-4 sideways:grid-cols-6"
              onPick={(picked) => void pick(picked)}
            />
            {problem}
          </Dialog>
        )}
      </div>
    ),
  };
}
