import { expect, test } from "vitest";
import { chooseVoice } from "./speech";

const voice = (lang: string, localService = true) => ({ lang, localService, default: false });

test("a voice that sends its text elsewhere, or speaks another language, is never chosen", () => {
  expect(chooseVoice([voice("es-US", false), voice("en-US"), voice("est")], "es")).toBeUndefined();
});

test("Latin-American Spanish is preferred, however its tag is written", () => {
  expect(chooseVoice([voice("es-ES"), voice("es_US")], "es")?.lang).toBe("es_US");
  expect(chooseVoice([voice("es-ES")], "es")?.lang).toBe("es-ES");
});

test("Apple's joke voices are passed over, unless there is no other", () => {
  const joke = { ...voice("en-US"), voiceURI: "com.apple.speech.synthesis.voice.BadNews" };
  const plain = { ...voice("en-GB"), voiceURI: "com.apple.voice.compact.en-GB.Daniel" };
  expect(chooseVoice([joke, plain], "en")).toBe(plain);
  expect(chooseVoice([joke], "en")).toBe(joke);
});
