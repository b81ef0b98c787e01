import type { Page } from "@playwright/test";

interface Said {
  text: string;
  voice: string;
}

export const CLOUD = { name: "cloud", lang: "en-US", localService: false, default: true };
const VOICES = [
  CLOUD,
  { name: "english", lang: "en-US", localService: true },
  { name: "spanish", lang: "es-MX", localService: true },
];

/** Stands in for the device's voices, which a test machine lacks, and notes what is said. */
export async function listen(page: Page, voices: object[] = VOICES) {
  await page.addInitScript((voices) => {
    const said: Said[] = [];
    Object.assign(window, {
      said,
      SpeechSynthesisUtterance: class {
        constructor(readonly text: string) {}
      },
    });
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ text, voice }: SpeechSynthesisUtterance) => said.push({ text, voice: voice!.name }),
    });
  }, voices);
  await page.reload();
  return () => page.evaluate(() => (window as unknown as { said: Said[] }).said.at(-1));
}
