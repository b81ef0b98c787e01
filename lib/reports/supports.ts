// What a teacher can turn on for one child. The keys are stored with each checkup's result.
const DETAILS = {
  readAloud: { name: "Reading aloud", about: "Every question and hint is spoken without a tap." },
  keepPips: { name: "Keep the pips", about: "Stones always show dots, and facts become known with them." },
  quickOff: { name: "No “quick”", about: "No fact is judged by its speed." },
  calm: { name: "Calm mode", about: "Nothing moves, and the games make no sound." },
  shortDays: { name: "Shorter days", about: "Half the class’s minutes on the path." },
  largeTargets: { name: "Larger targets", about: "Bigger keys and buttons, further apart." },
  switches: { name: "Two switches", about: "Tab moves on, Enter presses, and the focus stays on the page." },
};

export type Support = keyof typeof DETAILS;
export const SUPPORTS = Object.keys(DETAILS) as Support[];
export const SUPPORT_DETAILS: Record<Support, { name: string; about: string }> = DETAILS;

export function supportsOn(
  student: Record<Exclude<Support, "readAloud">, boolean> & { readAloud: string },
): Support[] {
  return SUPPORTS.filter((name) => (name === "readAloud" ? student.readAloud === "always" : student[name]));
}

/** "reading aloud, calm mode". */
export function supportsText(supports: Support[]): string {
  return supports.map((name) => DETAILS[name].name.toLowerCase()).join(", ");
}
