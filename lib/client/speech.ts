import { useCallback, useSyncExternalStore } from "react";
import { useLocale } from "use-intl";

export interface Speech {
  /** False when this device has no voice of its own for the page's language. */
  available: boolean;
  /** Cuts off whatever is being said. */
  speak: (text: string) => void;
  stop: () => void;
}

/** A little slower than usual, for young listeners. */
const RATE = 0.9;

/** Apple lists its joke and robot voices, such as Bad News and Grandpa, among the others. */
const NOVELTY = /^com\.apple\.(speech\.synthesis\.voice|eloquence)\./;

type VoiceFacts = Pick<SpeechSynthesisVoice, "lang" | "localService" | "default"> & { voiceURI?: string };

/** Only on-device voices: the others send the text, names included, to their vendor. */
export function chooseVoice<Voice extends VoiceFacts>(voices: Voice[], locale: string): Voice | undefined {
  // Android writes es_US for es-US.
  const language = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];
  const own = voices.filter((voice) => voice.localService && language(voice.lang) === language(locale));
  const plain = own.filter((voice) => !NOVELTY.test(voice.voiceURI ?? ""));
  const fitting = plain.length > 0 ? plain : own;
  return (
    fitting.find((voice) => voice.default) ??
    fitting.find((voice) => /[-_](US|MX|419)/i.test(voice.lang)) ??
    fitting[0]
  );
}

function voiceFor(locale: string): SpeechSynthesisVoice | undefined {
  return chooseVoice(globalThis.speechSynthesis?.getVoices() ?? [], locale);
}

function onVoicesChanged(notify: () => void): () => void {
  globalThis.speechSynthesis?.addEventListener("voiceschanged", notify);
  return () => globalThis.speechSynthesis?.removeEventListener("voiceschanged", notify);
}

/** A voice that never reports its end is taken to have finished after this long for each letter. */
const SLOWEST_LETTER_MS = 200;

const listeners = new Set<(speaking: boolean) => void>();
/** Also keeps Chrome from dropping the utterance, and its end with it. */
let current: SpeechSynthesisUtterance | null = null;

function setCurrent(utterance: SpeechSynthesisUtterance | null): void {
  current = utterance;
  listeners.forEach((listener) => listener(utterance !== null));
}

/** Tells when the voice starts and stops. Returns the way to stop listening. */
export function onSpeaking(listener: (speaking: boolean) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function stop(): void {
  setCurrent(null);
  globalThis.speechSynthesis?.cancel();
}

/** Reads text aloud in the language of the nearest `MessagesProvider`. */
export function useSpeech(): Speech {
  const locale = useLocale();
  const available = useSyncExternalStore(
    onVoicesChanged,
    () => voiceFor(locale) !== undefined,
    () => false,
  );

  const speak = useCallback(
    (text: string): void => {
      const voice = voiceFor(locale);
      if (!voice) return;
      stop();
      const utterance = new SpeechSynthesisUtterance(text);
      utterance.voice = voice;
      utterance.lang = voice.lang;
      utterance.rate = RATE;
      const ended = (): void => void (current === utterance && setCurrent(null));
      utterance.onend = utterance.onerror = ended;
      setTimeout(ended, text.length * SLOWEST_LETTER_MS);
      setCurrent(utterance);
      speechSynthesis.speak(utterance);
    },
    [locale],
  );

  return { available, speak, stop };
}
