/** Whether the same request may work later. Status 0 is a server that was not reached. */
export const isTemporary = (status: number): boolean => [0, 408, 429].includes(status) || status >= 500;

/** How long to wait after this many earlier failures. */
export const retryMs = (failures: number): number => [500, 1000, 2000][failures] ?? 4000;
