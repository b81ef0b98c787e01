import { useTranslations } from "use-intl";
import type { PromptView, ScorecardRow, TableView } from "@/lib/engine/wire";
import {
  awaitedSeat,
  isOwn,
  phaseOf,
  rollsItself,
  type Confirmed,
  type News,
} from "@/lib/client/table-state";
import type { Play } from "@/lib/client/use-play";
import type { Message } from "@/lib/tutor/message";
import type { PromptKind } from "@/lib/tutor/prompts";
import type { NumberSentence } from "@/lib/tutor/question";
import { drawingOf } from "../prompts";
import { MINUS, MULTIPLIED_BY } from "../prompts/drawing";

type InputState = Pick<Play, "input" | "picking" | "draft">;

export interface Words {
  say: (message: Message) => string;
  nameOf: (seat: number) => string;
  rowName: (id?: string) => string;
  /** Null for one player. */
  whoseTurn: string | null;
  /** Before a turn's first roll: who starts, and how many rolls are allowed and why. */
  turnRules: string;
  /** What to do now, in a few words. */
  heading: (state: InputState) => string;
  /** The rest of the question, which is spoken but is not in the heading. */
  detail: string;
  /** Empty when no hint is shown. */
  hint: string;
  praise: (confirmed: Confirmed) => string;
  news: (news: News | null) => string;
}

/** Everything that the play page says about a table, in the child's language. */
export function useWords(view: TableView): Words {
  const any = useTranslations();
  const t = useTranslations("play");
  const { board, prompt } = view;
  const say = ({ key, values }: Message): string => any(key, values);
  const rowOf = (id?: string): ScorecardRow | undefined => board.scorecard.find((row) => row.id === id);
  const rowName = (id?: string): string => say(rowOf(id)?.label ?? { key: "play.score" });
  const joined = (kind: PromptKind, terms: number[]): string =>
    terms.join(` ${t(drawingOf({ kind }).operation.word)} `);

  function nameOf(seat: number): string {
    return view.names[seat] ?? t(view.bots.includes(seat) ? "computer" : view.preview ? "you" : "player");
  }

  function whoseTurn(): string | null {
    const seat = board.activeSeat;
    if (seat === null || view.names.length === 1) return null;
    if (isOwn(view, seat) && view.plays.length === 1) return t("yourTurn");
    if (!view.bots.includes(seat)) return t("turnOf", { name: nameOf(seat) });
    return view.names[seat] ? t("computerFor", { name: nameOf(seat) }) : t("computersTurn");
  }

  function turnRules(): string {
    const { activeSeat, dice, lastTurn, limitedBy, setsLimit, rollsAllowed } = board;
    if (activeSeat === null || dice.length > 0 || view.answering) return "";
    return [
      !lastTurn && view.startRolls.length > 0 && t("starts", { name: nameOf(activeSeat) }),
      limitedBy !== null && t("limitedBy", { name: nameOf(limitedBy), count: rollsAllowed }),
      setsLimit && t("setsLimit"),
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** The open question, and the sentences that are spoken after it. */
  function questionWords({ asked, playAlong }: PromptView): { question: string; details: string[] } {
    const drawing = drawingOf(asked);
    const row = drawing.row?.(asked);
    const rule = rowOf(row)?.rule;
    const wording = {
      t,
      playAlong,
      rowName: rowName(row),
      spoken: (terms: number[]) => joined(asked.kind, terms),
    };
    return {
      question: drawing.ask(asked, wording),
      details: [drawing.detail?.(asked, wording) ?? "", rule ? say(rule) : ""],
    };
  }

  function heading({ input, picking, draft }: InputState): string {
    const phase = phaseOf(view);
    if (view.plays.length === 0) return t("nudge.notYourSeat");
    const awaited = awaitedSeat(view);
    if (awaited !== null) return t("do.comeBack", { name: nameOf(awaited) });
    if (input === "faces") return t(draft.detour === "correct" ? "do.correct" : "do.throw");
    if (phase === "roll") return t("do.roll");
    if (picking) return t(phase === "choose" && board.roll ? "do.holdOrPick" : "do.pick");
    if (phase === "choose")
      return t(board.roll ? "do.stopOrRoll" : "do.stop", { score: board.stop?.score ?? 0 });
    if (phase === "answer" && prompt)
      return prompt.playAlong ? t("ask.playAlong") : questionWords(prompt).question;
    if (rollsItself(view)) return t("do.diceComing");
    return t(view.answering ? "do.waitForAnswer" : "do.watch");
  }

  function detail(): string {
    if (!prompt || prompt.solved) return "";
    const { question, details } = questionWords(prompt);
    return [prompt.playAlong && question, ...details].filter(Boolean).join(" ");
  }

  function praise({ own, seat, kind, sentence }: Confirmed): string {
    if (!sentence) return own ? t("praise.noneLeft") : t("praise.othersNoneLeft");
    if (!own) return `${nameOf(seat)}:`;
    return drawingOf({ kind }).input === "group"
      ? t("praise.found", { target: sentence.result })
      : t("praise.right");
  }

  function spoken(kind: PromptKind, { terms, result }: NumberSentence): string {
    return terms.length > 1 ? t("equals", { terms: joined(kind, terms), result }) : `${result}.`;
  }

  function news(latest: News | null): string {
    if (latest?.type === "right")
      return `${praise(latest)} ${latest.sentence ? spoken(latest.kind, latest.sentence) : ""}`;
    if (latest?.type === "wrong") return t("notYet");
    if (latest?.type === "late") return t(latest.right ? "lateRight" : "lateWrong");
    if (latest?.type !== "nudge") return "";
    return t(t.has(`nudge.${latest.reason}`) ? `nudge.${latest.reason}` : "nudge.failed");
  }

  return {
    say,
    nameOf,
    rowName,
    whoseTurn: whoseTurn(),
    turnRules: turnRules(),
    heading,
    detail: detail(),
    // Not every voice reads these two signs.
    hint: (prompt?.hint?.lines.map(say).join(" ") ?? "").replace(/[−×]/g, (sign) =>
      t((sign === MINUS.sign ? MINUS : MULTIPLIED_BY).word),
    ),
    praise,
    news,
  };
}
