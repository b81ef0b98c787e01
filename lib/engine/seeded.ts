import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A number from 0 up to 1. */
export type Random = () => number;

/** Rolls `count` dice that show 1 to `highestFace`. */
export type DiceSource = (count: number, highestFace: number) => number[];

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, seeds such as 1 and 2 would start with similar numbers.
  generator.jump();
  return () => uniformFloat64(generator);
}

export function pick<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}

export function diceFrom(random: Random): DiceSource {
  return (count, highestFace) => Array.from({ length: count }, () => 1 + Math.floor(random() * highestFace));
}
