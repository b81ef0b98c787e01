import { expect, it } from "vitest";
import { tablesByHand } from "./by-hand";

const children = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ id: `${at}`, name: `${at}` }));

it("starts from tables of two to six, in the order of the list, for every class and size", () => {
  for (let count = 2; count <= 40; count++) {
    for (let size = 2; size <= 6; size++) {
      const tables = tablesByHand(children(count), size, {}).map(({ students }) => students);
      expect(tables.flat()).toEqual(children(count));
      expect(
        tables.filter(({ length }) => length < 2 || length > 6),
        `${count} in ${size}s`,
      ).toEqual([]);
    }
  }
});
