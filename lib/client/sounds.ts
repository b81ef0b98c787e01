import { useLayoutEffect, useSyncExternalStore } from "react";
import { readStored, store } from "./storage";

/** Notes in hertz, one after another. A wrong answer gets one low, gentle note and no buzzer. */
const TUNES = {
  rolled: { notes: [220, 294, 247, 330], seconds: 0.05 },
  right: { notes: [523, 659], seconds: 0.11 },
  found: { notes: [523, 659, 784, 1047], seconds: 0.09 },
  wrong: { notes: [294], seconds: 0.16 },
  feat: { notes: [392, 523, 659, 784, 1047, 784, 1047, 1319], seconds: 0.11 },
  finished: { notes: [523, 659, 784, 659, 784, 1047], seconds: 0.13 },
};
export type Sound = keyof typeof TUNES;

const KEY = "pipsum.sound";
const VOLUME = 0.07;

const listeners = new Set<() => void>();
let chosen: string | null = null;
let silenced = false;
let audio: AudioContext | undefined;

/** A device that asks for less motion starts quiet too, until someone turns the sound on. */
function isMuted(): boolean {
  const choice = chosen ?? readStored(KEY);
  return choice ? choice === "off" : matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function setMuted(muted: boolean): void {
  chosen = muted ? "off" : "on";
  store(KEY, chosen);
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useMuted(): [boolean, (muted: boolean) => void] {
  return [useSyncExternalStore(subscribe, isMuted, () => false), setMuted];
}

/** The teacher's switch, which no choice on the device overrides. */
export function useSilence(silent: boolean): void {
  useLayoutEffect(() => {
    silenced = silent;
  }, [silent]);
}

/** Safari starts sound only during a tap, and a game's sounds come later, with the server's reply. */
export function wakeSound(): void {
  if (!silenced && !isMuted()) void (audio ??= new AudioContext()).resume();
}

export function playSound(sound: Sound): void {
  if (silenced || isMuted()) return;
  const context = (audio ??= new AudioContext());
  // Browsers hold sound back until the first tap. Notes queued before it would all play at once.
  if (context.state !== "running") return void context.resume();
  const { notes, seconds } = TUNES[sound];
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * seconds;
    const end = start + seconds * 2.5;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(VOLUME, start);
    fade.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}
