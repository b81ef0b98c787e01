import clsx from "clsx";
import { ChevronsRight } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { ActionButton } from "@/components/child/play/action-button";
import { Keys } from "@/components/child/play/answer/keys";
import { SpeakButton } from "@/components/child/play/speech/speak-button";
import type { TakenCheckup } from "@/lib/client/use-checkup";
import type { CheckupView } from "@/lib/server/checkups/take-checkup";
import { SIGNS } from "@/lib/tutor/facts";

const MOST_DIGITS = 3;

interface Props {
  view: CheckupView;
  taking: TakenCheckup;
  aloud: boolean;
}

/** One problem in numerals. Nothing on it tells whether an answer was right, or how long it took. */
export function Problem({
  view: { problems, operation },
  taking: { index, between, answer },
  aloud,
}: Props): ReactNode {
  const t = useTranslations("checkup");
  const any = useTranslations();
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [first = 0, second = 0] = problems[index] ?? [];
  const question = between ? "" : t(`ask.${operation}`, { first, second });

  const type = (text: string): void => setTyped(between ? "" : text.replace(/\D/g, "").slice(0, MOST_DIGITS));
  function send(value: number | null): void {
    setTyped("");
    answer(value);
  }
  const check = (): void => void (typed !== "" && send(Number(typed)));

  useEffect(() => {
    // Once the answer box has the focus, the browser types this key into it.
    const listener = ({ key }: KeyboardEvent): void =>
      void (/^(\d|Backspace)$/.test(key) && box.current?.focus());
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);

  return (
    <div className="my-auto grid w-full max-w-5xl gap-3 md:gap-5 lg:grid-cols-[minmax(0,1fr)_17rem] lg:items-center sideways:grid-cols-[minmax(0,1fr)_20rem] sideways:items-center">
      <div className="flex flex-col items-center gap-5 rounded-3xl bg-white p-4 shadow-card md:gap-10 md:p-8 sideways:gap-3">
        <div
          role="progressbar"
          aria-label={t("progress")}
          aria-valuenow={index}
          aria-valuemax={problems.length}
          className="flex w-full justify-between"
        >
          {problems.map((_, place) => (
            <span
              key={place}
              className={clsx("aspect-square w-[4%] rounded-full", place < index ? "bg-sky" : "bg-sand")}
            />
          ))}
        </div>
        <h1 aria-live="polite" className="sr-only">
          {question || t("start.title")}
        </h1>
        <div
          data-problem={between ? undefined : index}
          className="flex items-center gap-2 text-5xl font-semibold md:gap-5 md:text-8xl sideways:text-4xl"
        >
          <span
            aria-hidden
            className={clsx("w-[4.1em] text-right whitespace-nowrap", between && "invisible")}
          >
            <span data-term={first}>{first}</span> {SIGNS[operation]} <span data-term={second}>{second}</span>{" "}
            =
          </span>
          <input
            ref={box}
            // The page has its own keypad.
            inputMode="none"
            autoComplete="off"
            aria-label={any("play.yourAnswer")}
            placeholder="?"
            data-start
            value={typed}
            onChange={({ target }) => type(target.value)}
            onKeyDown={({ key }) => key === "Enter" && check()}
            className="h-[1.4em] w-[2.1em] rounded-2xl border-2 border-brand bg-white text-center placeholder:text-muted"
          />
        </div>
        <div className="flex w-full items-center">
          <SpeakButton text={question} always={aloud && !between} />
          <ActionButton
            action="pass"
            onPress={() => send(null)}
            className="ml-auto gap-2 px-4 text-lg md:min-h-16 md:text-xl"
          >
            {t("pass")}
            <span aria-hidden className="flex items-center gap-1 text-2xl text-plum">
              ? <ChevronsRight className="size-8" />
            </span>
          </ActionButton>
        </div>
      </div>
      <Keys
        pressDigit={(digit) => type(typed + digit)}
        erase={() => type(typed.slice(0, -1))}
        check={check}
      />
    </div>
  );
}
