import type { CharacterName } from "@/lib/garden/characters";

/** The computer's character, which no child can pick. */
export const PIP = "pip";

export type Look = [head: string, fur: string, shirt: string];

export const LOOKS: Record<CharacterName | typeof PIP, Look> = {
  fox: ["fox", "#ff822d", "#285fa6"],
  panda: ["panda", "#383838", "#e5484d"],
  frog: ["frog", "#00b85c", "#f7b733"],
  cat: ["cat-face", "#ffb02e", "#74469a"],
  dog: ["dog-face", "#f3c07b", "#e5484d"],
  lion: ["lion", "#ffb02e", "#0f6e66"],
  rabbit: ["rabbit-face", "#cdc4d6", "#ec5f9e"],
  koala: ["koala", "#b4acbc", "#0f6e66"],
  unicorn: ["unicorn", "#cdc4d6", "#8d65c5"],
  monkey: ["monkey-face", "#a56953", "#f7b733"],
  bear: ["bear", "#a56953", "#22703a"],
  tiger: ["tiger-face", "#ff9f2d", "#285fa6"],
  pip: ["robot", "#998ea4", "#26c9fc"],
};

export function lookOf(name: string | null | undefined): Look | undefined {
  return LOOKS[name as keyof typeof LOOKS];
}
