/** A time zone in which it is about noon, so that no test runs into midnight or a change of the clocks. */
export function middayZone(now = new Date()): string {
  const hoursBehind = now.getUTCHours() - 12;
  // The sign in these names is the reverse of the usual one: Etc/GMT+5 is five hours behind UTC.
  return hoursBehind === 0 ? "UTC" : `Etc/GMT${hoursBehind > 0 ? "+" : ""}${hoursBehind}`;
}

/** A class's fields that make it the middle of a school day, whenever and wherever the tests run. */
export function inSchoolHours(): { timeZone: string; schoolDays: number[] } {
  return { timeZone: middayZone(), schoolDays: [1, 2, 3, 4, 5, 6, 7] };
}
