import type { ComponentProps, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Dialog } from "@/components/ui/dialog";
import type { TableView } from "@/lib/engine/wire";
import { Demo } from "../coach/demo";
import { DiceRow } from "../dice/die";
import { useDiceLook } from "../player";
import type { Sheet } from "./scoreboard";
import { Scorecard } from "./scorecard";
import { SpeakButton } from "../speech/speak-button";
import type { Words } from "../speech/use-words";

interface Props {
  view: TableView;
  words: Words;
}

interface WithDemo extends Props {
  demo: ComponentProps<typeof Demo>;
}

function HowToPlay({ view, words, demo }: WithDemo): ReactNode {
  const look = useDiceLook();
  const { howToPlay, scorecard } = view.board;
  const steps = howToPlay.map(({ text, dice }) => ({ text: words.say(text), dice }));
  const rows = scorecard.flatMap(({ label, rule, example }) =>
    rule ? { text: `${words.say(label)}: ${words.say(rule)}`, dice: example } : [],
  );
  return (
    <ul tabIndex={0} className="max-h-[70dvh] space-y-2 overflow-auto text-lg">
      <li>
        <Demo {...demo} />
      </li>
      {[...steps, ...rows].map(({ text, dice }) => (
        <li key={text} className="flex items-center gap-3 rounded-2xl bg-paper p-3">
          <SpeakButton text={text} />
          <div className="flex flex-1 flex-wrap items-center justify-between gap-2">
            <p className="min-w-40 flex-1">{text}</p>
            {dice && <DiceRow dice={dice} {...look} />}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** "How to play" or the scorecard, laid over the table. */
export function TableSheet({
  sheet,
  onClose,
  ...table
}: WithDemo & { sheet: Sheet; onClose: () => void }): ReactNode {
  const t = useTranslations("play");
  return (
    <Dialog title={t(sheet)} closeLabel={t("close")} onClose={onClose}>
      {sheet === "howToPlay" ? <HowToPlay {...table} /> : <Scorecard {...table} />}
    </Dialog>
  );
}
