/** The groups of messages that `Table` needs. */
export const TABLE_MESSAGES = [
  "play",
  "end",
  "child",
  "speech",
  "hints",
  "games",
  "categories",
  "presets",
  "pictures",
  "home",
];
