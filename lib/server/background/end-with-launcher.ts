import { closeAllStreams } from "../requests/event-stream";

/**
 * How long requests in hand get to finish. Pages send again whatever was not confirmed.
 * Windows ends a program five seconds after its console window is closed, so this must stay below that.
 */
const GRACE_MILLISECONDS = 3000;

/** Makes the web server stop cleanly when the launcher asks it to, and at once when the launcher dies. */
export function endWithLauncher(): void {
  // Next stops listening on these two signals, and then waits for every connection, which a stream never ends.
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      closeAllStreams();
      setTimeout(() => process.exit(0), GRACE_MILLISECONDS);
    });
  }
  const stopCleanly = (): boolean => process.emit("SIGTERM", "SIGTERM");
  // Closing the console window sends SIGHUP, and Ctrl+Break on Windows sends SIGBREAK.
  process.on("SIGHUP", stopCleanly).on("SIGBREAK", stopCleanly);
  // The launcher asks through standard input, because on Windows a signal from another process kills outright.
  process.stdin.on("data", stopCleanly).on("end", () => process.exit(1));
}
