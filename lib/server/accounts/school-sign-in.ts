import type { Provider } from "next-auth/providers";
import { z } from "zod";
import { db, type Transaction } from "../platform/db";
import { Refusal } from "../platform/http/refusal";
import { emailSchema } from "./fields";
import { startSession } from "./sessions";
import { changeStaff, addTeacher } from "./staff";

const GOOGLE = "https://accounts.google.com";

const claimsSchema = z.object({
  iss: z.string(),
  sub: z.string(),
  name: z.string().catch(""),
  email: emailSchema.optional().catch(undefined),
  email_verified: z.boolean().catch(false),
  /** Microsoft's, which sends no `email_verified`: the directory owns the address's domain. */
  xms_edov: z.boolean().catch(false),
  /** Google's: the Workspace domain that manages the account. */
  hd: z.string().optional(),
});

export type Claims = z.infer<typeof claimsSchema>;

/** The words for the button, or null while sign-in with the school's account is off. */
export function schoolName(): string | null {
  const { OIDC_ISSUER, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET, OIDC_NAME } = process.env;
  return OIDC_ISSUER && OIDC_CLIENT_ID && OIDC_CLIENT_SECRET ? OIDC_NAME || "your school account" : null;
}

export function schoolProviders(): Provider[] {
  const name = schoolName();
  if (!name) return [];
  return [
    {
      id: "school",
      type: "oidc",
      name,
      issuer: process.env.OIDC_ISSUER,
      clientId: process.env.OIDC_CLIENT_ID,
      clientSecret: process.env.OIDC_CLIENT_SECRET,
      checks: ["pkce", "state", "nonce"],
      // Also asks the userinfo endpoint, the only place where some providers give the email.
      idToken: false,
    },
  ];
}

/** From an ID token that next-auth has validated. The email and its proof always come from the same place. */
export function claimsOf(idToken: string, userinfo: object | undefined): Claims {
  const payload = Buffer.from(idToken.split(".")[1] ?? "", "base64url").toString();
  const token = JSON.parse(payload) as Record<string, unknown>;
  return claimsSchema.parse(token.email ? token : { ...userinfo, iss: token.iss, sub: token.sub });
}

function verifiedEmail({ iss, email, email_verified, xms_edov, hd }: Claims): string {
  // Anyone who once had an address can keep a personal Google account under it.
  const managed = iss !== GOOGLE || hd !== undefined || email?.endsWith("@gmail.com");
  if (email && managed && (email_verified || xms_edov)) return email;
  throw new Refusal(403, "unverifiedEmail", "The school account has no verified email address.");
}

function inAllowedDomain(email: string): boolean {
  const domains = (process.env.OIDC_DOMAINS ?? "").toLowerCase().split(",");
  return domains.some((domain) => domain.trim().replace(/^@/, "") === email.split("@")[1]);
}

async function linkAccount(tx: Transaction, claims: Claims, schoolAccount: string): Promise<string> {
  const email = verifiedEmail(claims);
  const known = await tx.teacher.findUnique({ where: { email } });
  if (known && !known.removedAt) {
    // An address that passes to a new member of staff must not open the last one's classes.
    if (known.schoolAccount?.startsWith(`${claims.iss} `) && known.schoolAccount !== schoolAccount) {
      throw new Refusal(403, "otherAccount", "That email address belongs to another school account.");
    }
    await tx.accountLink.deleteMany({ where: { email } });
    return (await tx.teacher.update({ where: { email }, data: { schoolAccount, pending: false } })).id;
  }
  const invited = await tx.accountLink.count({
    where: { kind: "invitation", email, expiresAt: { gt: new Date() } },
  });
  // Only an invitation brings back a removed teacher, and the first account is always the administrator's.
  const admitted = !known && inAllowedDomain(email) && (await tx.teacher.count({ where: { isAdmin: true } }));
  if (!invited && !admitted) throw new Refusal(403, "notInvited", "That account has not been invited.");
  const name = claims.name.trim().slice(0, 100) || email;
  return addTeacher(tx, { email, name, schoolAccount });
}

/** Returns the new session's id. */
export async function signInWithSchool(claims: Claims): Promise<string> {
  const schoolAccount = `${claims.iss} ${claims.sub}`;
  const linked = await db().teacher.findFirst({ where: { schoolAccount, removedAt: null } });
  const teacherId = linked?.id ?? (await changeStaff((tx) => linkAccount(tx, claims, schoolAccount)));
  return startSession({ teacherId });
}
