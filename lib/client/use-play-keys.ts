import { useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject } from "react";
import type { Play } from "./use-play";

const DOUBLE_PRESS_MS = 350;

function focusOn(root: HTMLElement | null, ...selectors: string[]): void {
  const found = selectors.map((selector) => root?.querySelector<HTMLElement>(selector)).find(Boolean);
  found?.focus();
}

const dialogIsOpen = (): boolean => document.querySelector("dialog[open]") !== null;

/**
 * Lets a keyboard play from anywhere on the page, and keeps focus from being lost: each new step of the game
 * gives it to the element marked `data-start`, or else to the heading.
 */
export function usePlayKeys(play: Play): RefObject<HTMLElement | null> {
  const root = useRef<HTMLElement>(null);
  const enteredAt = useRef(-Infinity);
  const { input, view } = play;

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    // A held or doubled Enter would press the next step's button as it takes the focus.
    const doubled = event.repeat || event.timeStamp - enteredAt.current < DOUBLE_PRESS_MS;
    enteredAt.current = event.key === "Enter" ? event.timeStamp : -Infinity;
    if (event.key === "Enter" && doubled) return event.preventDefault();
    if (!input || view.paused || event.ctrlKey || event.metaKey || event.altKey || dialogIsOpen()) return;
    const isDigit = /^\d$/.test(event.key);
    if (!isDigit && event.key !== "Backspace") return;
    // Once the answer box has the focus, the browser types this key into it.
    if (input === "number") return focusOn(root.current, "input");
    event.preventDefault();
    if (isDigit) play.pressDigit(Number(event.key));
    else play.erase();
    focusOn(root.current, '[data-action="check"]', '[data-action="roll"]');
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);

  const own =
    play.phase === "watch" ? "" : `${view.prompt?.number} ${view.prompt?.steps} ${view.board.rollsUsed}`;
  const step = `${play.phase} ${input} ${view.paused} ${own}`;
  const focusedStep = useRef<string>(null);
  useLayoutEffect(() => {
    if (dialogIsOpen()) return;
    const lost = document.activeElement === document.body;
    if (lost || focusedStep.current !== step) focusOn(root.current, "[data-start]", "h1");
    focusedStep.current = step;
  });

  return root;
}
