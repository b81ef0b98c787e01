import type { Transaction } from "../platform/db";

/** Makes changes to each class take turns until the transaction ends. Children's play does not wait for it. */
export async function lockClass(tx: Transaction, ...classIds: string[]): Promise<void> {
  // Always in one order, so that two requests cannot each wait for the other's class.
  await tx.$queryRaw`SELECT 1 FROM "Class" WHERE id = ANY(${classIds}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
}
