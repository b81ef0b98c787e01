import { isNoRoomError } from "./disk/space";

/** Something that whoever runs Pipsum can put right. The command line prints its message and no stack. */
export class Problem extends Error {
  override name = "Problem";
}

export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || "no reason given";
}

/** For `catch`: puts an error's reason after `sentence`, unless it already has a sentence of its own. */
export function explain(sentence: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof Problem) throw error;
    if (isNoRoomError(error)) throw new Problem(`${sentence}. The disk is full, so make room and try again.`);
    throw new Problem(`${sentence} (${reasonOf(error)}).`);
  };
}
