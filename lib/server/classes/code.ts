import { randomInt } from "node:crypto";
import type { Transaction } from "../platform/db";

/** No vowels, so that a code spells nothing, and none of 0 Q, 1 L, 2 Z, 5 S, 8 B, G or V, which children mix up. */
const CODE_ALPHABET = "CDFHJKMNPRTWXY34679";
const CODE_LENGTH = 6;

export async function unusedCode(tx: Transaction): Promise<string> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
    "",
  );
  return (await tx.class.count({ where: { code } })) > 0 ? unusedCode(tx) : code;
}
