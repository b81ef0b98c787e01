import { expect, test } from "vitest";
import { arrange } from "./arrange";

test("any class is seated whole, at tables of 2 to 6, near the size asked for", () => {
  for (let count = 2; count <= 200; count++) {
    for (let size = 2; size <= 6; size++) {
      const children = [...Array(count).keys()];
      const tables = arrange(children, size, 6);
      const sizes = tables.map(({ length }) => length);
      expect(tables.flat()).toEqual(children);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(2, Math.max(...sizes) - 1));
      expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.min(6, size + 1));
    }
  }
});
