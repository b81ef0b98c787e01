import type { Transaction } from "../platform/db";

/** Makes changes to one class take turns until the transaction ends. Children's play does not wait for it. */
export async function lockClass(tx: Transaction, classId: string): Promise<void> {
  await tx.$queryRaw`SELECT 1 FROM "Class" WHERE id = ${classId}::uuid FOR NO KEY UPDATE`;
}
