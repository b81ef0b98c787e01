import { promisify } from "node:util";
import gracefulFs from "graceful-fs";

/** Windows refuses to rename what a virus scanner has open, as new files often are. This tries for a minute. */
export const renameWhenFree: (from: string, to: string) => Promise<void> = promisify(gracefulFs.rename);
