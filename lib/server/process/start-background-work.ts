export async function startBackgroundWork(): Promise<void> {
  process.stdin.on("end", () => process.exit(1)).resume();
  process.once("SIGTERM", () => setTimeout(() => process.exit(0), 1000));
}
