import pino from "pino";

export const log = pino();

/** Only the error's kind: its message can quote a name or an answer. */
export function logError(what: string, error: unknown): void {
  const { name, code } = error as { name?: string; code?: string };
  log.error({ name, code }, what);
}
