/** Whom a child can be. The names are stored. */
export const CHARACTERS = [
  "fox",
  "panda",
  "frog",
  "cat",
  "dog",
  "lion",
  "rabbit",
  "koala",
  "unicorn",
  "monkey",
  "bear",
  "tiger",
] as const;

export type CharacterName = (typeof CHARACTERS)[number];
