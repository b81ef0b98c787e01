import { parse, serialize } from "hono/utils/cookie";
import { CLASS_COOKIE, classCodeInput, classCookieFor, findClass } from "@/lib/server/accounts/find-class";
import { requestOrigin } from "@/lib/server/platform/http/origin";
import { openJsonRoute, openRoute } from "@/lib/server/requests/route";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export const POST = openJsonRoute(
  classCodeInput,
  1024,
  async ({ request: { headers }, input: { code }, setCookie }) => {
    const found = await findClass(code, headers, parse(headers.get("cookie") ?? "")[CLASS_COOKIE]);
    const secure = requestOrigin(headers).startsWith("https:");
    const options = { path: "/", httpOnly: true, sameSite: "lax", secure, maxAge: YEAR_SECONDS } as const;
    setCookie(serialize(CLASS_COOKIE, classCookieFor(code), options));
    return found;
  },
);

export const DELETE = openRoute(async ({ setCookie }) => {
  setCookie(serialize(CLASS_COOKIE, "", { path: "/", maxAge: 0 }));
});
