import { useTranslations } from "use-intl";
import type { TableView } from "@/lib/engine/wire";
import { useWords, type Words } from "../speech/use-words";

/** Shorter than the other games' words, so that a child who listens can be as quick as one who reads. */
export function useStoneWords(view: TableView, neededHelp: boolean): Words {
  const t = useTranslations("games.stones");
  const words = useWords(view);
  const minus = words.say({ key: "play.minus" });
  const stone = view.board.walk?.stone;

  function heading(): string {
    if (!stone) return words.say({ key: "play.do.diceComing" });
    const [first, second] = stone.terms;
    return stone.result === null ? t(`ask.${stone.layout}`, { first, second }) : t("hop");
  }

  return {
    ...words,
    heading,
    // The cup's question does not name the die beside it.
    detail: stone?.layout === "cup" && stone.result === null ? `${stone.terms.join(` ${minus} `)}.` : "",
    // The whole number sentence is said only to a child who did not know it.
    news: (news) => (news?.type === "right" && !neededHelp ? words.praise(news) : words.news(news)),
  };
}
