import { expect, test } from "vitest";
import { newClassSchema } from "../classes/create-class";
import { middayZone } from "./school-hours";

test("at every hour there is a zone that a class can have and in which it is noon", () => {
  for (let hour = 0; hour < 24; hour++) {
    const now = new Date(Date.UTC(2026, 11, 31, hour, 58));
    const { timeZone } = newClassSchema.parse({ name: "Room 4", timeZone: middayZone(now) });
    expect(now.toLocaleTimeString("en-GB", { timeZone })).toBe("12:58:00");
  }
});
