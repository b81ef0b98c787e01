import type { NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { teachersPageOr } from "@/lib/reports/links";
import { isRefusal } from "../platform/http/refusal";
import { logError } from "../platform/log";
import { schoolProviders, signInWithSchool, claimsOf } from "./school-sign-in";
import { SESSION_COOKIE, sessionIdFrom } from "./session-token";
import { endSession, SESSION_HOURS } from "./sessions";
import { signIn, WAYS } from "./sign-in";

/**
 * next-auth's settings for one request. It turns whatever a provider throws into a redirect,
 * so `onFailure` gets the error itself, for a reply with its status and reason.
 */
export function authConfig(headers: Headers, onFailure: (error: unknown) => void): NextAuthConfig {
  const report = (error: unknown): null => {
    onFailure(error);
    return null;
  };
  let sessionId: string | null = null;

  return {
    trustHost: true,
    session: { strategy: "jwt", maxAge: SESSION_HOURS.teacher * 60 * 60 },
    cookies: { sessionToken: { name: SESSION_COOKIE } },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: [
      ...WAYS.map((way) =>
        Credentials({
          id: way,
          async authorize(credentials) {
            sessionId = await signIn(way, credentials).catch(report);
            return sessionId ? {} : null;
          },
        }),
      ),
      ...schoolProviders(),
    ],
    callbacks: {
      async signIn({ account, profile }) {
        if (!account?.id_token) return true;
        try {
          sessionId = await signInWithSchool(claimsOf(account.id_token, profile));
          return true;
        } catch (error) {
          if (isRefusal(error)) return `/sign-in?error=${error.code}`;
          throw error;
        }
      },
      async jwt({ token }) {
        if (!sessionId) return token;
        // The new cookie replaces this device's last one, whose sign-in must not outlive it.
        const replaced = await sessionIdFrom(headers);
        if (replaced) await endSession(replaced);
        return { sessionId };
      },
      // Only to a teacher's page: any other address from the request could be another site's.
      redirect: ({ url, baseUrl }) =>
        baseUrl + (/^\/sign-in\?error=\w+$/.test(url) ? url : teachersPageOr(url.replace(baseUrl, ""))),
    },
    events: {
      async signOut(message) {
        const id = "token" in message ? message.token?.sessionId : null;
        if (typeof id === "string") await endSession(id).catch(report);
      },
    },
    logger: {
      // next-auth's own logger prints the provider's profile. A wrong try is no fault of the server's.
      error(error) {
        const code = (error as { type?: string }).type;
        if (code !== "CredentialsSignin" && code !== "MissingCSRF") logError("sign-in failed", { code });
      },
    },
  };
}
