import { createHash, randomBytes } from "node:crypto";
import { db, type Transaction } from "../platform/db";
import type { AccountLink, LinkKind } from "../generated/client";
import { Refusal } from "../platform/http/refusal";

export const LINK_HOURS: Record<LinkKind, number> = { setup: 24, invitation: 7 * 24, reset: 24 };

type Purpose =
  { kind: "setup" } | { kind: "invitation"; email: string } | { kind: "reset"; teacherId: string };

const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

/** For each purpose, a path with the token in its fragment, which reaches no log, referrer or link preview. */
export async function issueLinks(purposes: Purpose[], tx: Transaction): Promise<string[]> {
  const links = purposes.map((purpose) => ({ purpose, token: randomBytes(24).toString("hex") }));
  // A new link cancels that person's last one. Setup links stay valid, since each running instance prints its own.
  const personal = purposes.filter(({ kind }) => kind !== "setup");
  if (personal.length > 0) await tx.accountLink.deleteMany({ where: { OR: personal } });
  await tx.accountLink.createMany({
    data: links.map(({ purpose, token }) => ({
      ...purpose,
      tokenHash: hashOf(token),
      expiresAt: new Date(Date.now() + LINK_HOURS[purpose.kind] * 60 * 60 * 1000),
    })),
  });
  return links.map(({ purpose, token }) => `/${purpose.kind === "reset" ? "reset" : "welcome"}#${token}`);
}

export async function issueLink(purpose: Purpose, tx: Transaction = db()): Promise<string> {
  return (await issueLinks([purpose], tx))[0]!;
}

export async function requireLink(tx: Transaction, token: string): Promise<AccountLink> {
  const link = await tx.accountLink.findFirst({
    where: { tokenHash: hashOf(token), expiresAt: { gt: new Date() } },
  });
  if (!link) throw new Refusal(410, "linkGone", "This link has been used, replaced or has expired.");
  return link;
}
