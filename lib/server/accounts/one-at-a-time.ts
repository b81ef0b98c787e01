// Kept on `globalThis`, because Next loads a separate copy of this module for each bundle.
const lastInLine = ((globalThis as { pipsumLines?: Map<string, Promise<unknown>> }).pipsumLines ??=
  new Map());

/** Runs `work` once all that came earlier for the same `line`, in this process, has ended. */
export async function oneAtATime<T>(line: string, work: () => Promise<T>): Promise<T> {
  const mine: Promise<T> = (lastInLine.get(line) ?? Promise.resolve()).then(work, work);
  lastInLine.set(line, mine);
  try {
    return await mine;
  } finally {
    if (lastInLine.get(line) === mine) lastInLine.delete(line);
  }
}
