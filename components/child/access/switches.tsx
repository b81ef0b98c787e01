"use client";

import { useEffect, type ReactNode } from "react";

const CHECK = '[data-keypad] [data-action="check"]';

/** Everything that Enter can press, in a ring: Check, the digits, and then the rest of the page. */
function ring(): HTMLElement[] {
  const root = document.querySelector("dialog[open]") ?? document;
  const found = [CHECK, "[data-keypad] button", "main :is(button, a[href])", "button, a[href]"].flatMap(
    (selector) => [...root.querySelectorAll<HTMLElement>(selector)],
  );
  return [...new Set(found)].filter(
    (each) => each.tabIndex >= 0 && !each.matches(":disabled") && each.getClientRects().length > 0,
  );
}

/** A browser lets Tab leave the page for its own toolbar, from which one switch is a long way back. */
function moveOn(event: KeyboardEvent): void {
  if (event.key !== "Tab" || event.shiftKey || event.defaultPrevented) return;
  event.preventDefault();
  // A switch that is held down moves one step.
  if (event.repeat) return;
  const stops = ring();
  const focused = document.activeElement;
  const from = focused instanceof HTMLInputElement ? 0 : stops.findIndex((stop) => stop === focused);
  stops[(from + 1) % stops.length]?.focus();
}

/** Most answers have one digit, so Check comes next. A second digit is one Tab or more beyond it. */
function offerCheck({ target, detail }: MouseEvent): void {
  const byKey = detail === 0;
  if (byKey && target instanceof Element && target.matches("[data-key]"))
    document.querySelector<HTMLElement>(CHECK)?.focus();
}

/** For a child who works with two switches, which send Tab and Enter. */
export default function Switches(): ReactNode {
  useEffect(() => {
    const listeners = new AbortController();
    window.addEventListener("keydown", moveOn, listeners);
    window.addEventListener("click", offerCheck, listeners);
    return () => listeners.abort();
  }, []);
  return <span hidden data-switches />;
}
