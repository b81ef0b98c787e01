import { randomInt } from "node:crypto";
import type { Transaction } from "../platform/db";

/** No vowels, so that a code spells nothing, and none of 0 Q, 1 L, 2 Z, 5 S, 8 B, G or V, which children mix up. */
const CODE_ALPHABET = "CDFHJKMNPRTWXY34679";
const CODE_LENGTH = 6;

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
}

export async function unusedCodes(tx: Transaction, count: number): Promise<string[]> {
  const codes = new Set<string>();
  while (codes.size < count) {
    while (codes.size < count) codes.add(randomCode());
    const taken = await tx.class.findMany({ where: { code: { in: [...codes] } }, select: { code: true } });
    for (const { code } of taken) codes.delete(code);
  }
  return [...codes];
}

export async function unusedCode(tx: Transaction): Promise<string> {
  return (await unusedCodes(tx, 1))[0]!;
}
