// Where a link leads once its reader has signed in. Only addresses of Pipsum's own are followed.
const ID = /^[0-9a-f-]{36}$/;
const TEACHERS_PAGE = /^\/teach(\/[\w/-]*)?(\?[^\s#\\]*)?$/;

export function teachersPageOr(next: unknown): string {
  return typeof next === "string" && TEACHERS_PAGE.test(next) ? next : "/teach";
}

/** A child's home, with that assignment as its big button. */
export function homeAddress(assignmentId?: unknown): string {
  return typeof assignmentId === "string" && ID.test(assignmentId) ? `/home?open=${assignmentId}` : "/home";
}
