import pino from "pino";

const destination = pino.destination({ dest: 2, sync: true, maxLength: 1 << 20 });
// A full disk must not end the server by way of its log.
destination.on("error", () => {});

/** One JSON object a line, on standard error. Log ids and counts, never names, answers or secrets. */
export const log = pino(
  {
    level: process.env.LOG_LEVEL || "info",
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  destination,
);

/** An error's kind and where it was thrown, without its message, which can quote a name or an answer. */
export function describeError(error: unknown): { name?: string; code?: string; at?: string[] } {
  if (!(error instanceof Error)) return {};
  const { name, code, message, stack = "" } = error as NodeJS.ErrnoException;
  const start = stack.indexOf(message);
  const frames = start < 0 ? null : stack.slice(start + message.length).match(/(?<=^ {4}at ).*/gm);
  return { name, code, at: frames?.slice(0, 5) };
}

export function logError(what: string, error: unknown): void {
  log.error(describeError(error), what);
}
