/** The address that the classroom's devices use, as the launcher printed it, without a closing slash. */
export function classroomAddress(): string {
  return (process.env.PIPSUM_ADDRESS ?? `http://localhost:${process.env.PORT ?? 3000}`).replace(/\/$/, "");
}

/** Opens the class's names without typing its code. */
export function classLink(code: string): string {
  return `${classroomAddress()}/?class=${code}`;
}
