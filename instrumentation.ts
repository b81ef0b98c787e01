export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs" && process.env.PIPSUM_LAUNCHED === "1") {
    (await import("@/lib/server/platform/process/plain-webassembly")).keepWebAssemblyPlain();
    const { startBackgroundWork } = await import("@/lib/server/background/start-background-work");
    await startBackgroundWork();
    if (process.env.NODE_ENV !== "production") return;
    const { openShortcuts } = await import("@/lib/server/requests/shortcut");
    openShortcuts(Number(process.env.PORT), (await import("./shortcuts")).SHORTCUTS);
  }
}
