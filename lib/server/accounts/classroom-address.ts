import { findAddresses } from "../platform/http/find-addresses";

/** The address that the classroom's devices use, without a closing slash. Found each time, as a laptop changes networks. */
export function classroomAddress(): string {
  const { PIPSUM_ADDRESS, HOST = "localhost", PORT = 3000 } = process.env;
  if (PIPSUM_ADDRESS) return PIPSUM_ADDRESS.replace(/\/$/, "");
  const { classroom, thisComputer } = findAddresses({ HOST, PORT: Number(PORT) });
  return classroom ?? thisComputer;
}

/** Opens the class's names without typing its code. */
export function classLink(code: string): string {
  return `${classroomAddress()}/?class=${code}`;
}

/** For a teacher to post. It leads through sign-in to the child's work, or to one assignment. */
export function workLink(code: string, assignmentId?: string): string {
  return [classroomAddress(), "go", code, assignmentId].filter(Boolean).join("/");
}
