/** The sign-in pictures, in the order of the pad. The names are stored. */
export const PICTURES = [
  "sun",
  "fish",
  "apple",
  "car",
  "tree",
  "heart",
  "cat",
  "moon",
  "house",
  "butterfly",
  "banana",
  "boat",
] as const;

export type PictureName = (typeof PICTURES)[number];

export const PICTURES_EACH = 3;
