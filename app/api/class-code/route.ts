import { cookies } from "next/headers";
import { CLASS_COOKIE, classCodeInput, classCookieFor, findClass } from "@/lib/server/accounts/find-class";
import { requestOrigin } from "@/lib/server/platform/http/origin";
import { openJsonRoute, openRoute } from "@/lib/server/requests/route";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export const POST = openJsonRoute(classCodeInput, 1024, async ({ request, input: { code } }) => {
  const jar = await cookies();
  const found = await findClass(code, request.headers, jar.get(CLASS_COOKIE)?.value);
  const secure = requestOrigin(request.headers).startsWith("https:");
  jar.set(CLASS_COOKIE, classCookieFor(code), {
    httpOnly: true,
    sameSite: "lax",
    secure,
    maxAge: YEAR_SECONDS,
  });
  return found;
});

export const DELETE = openRoute(async () => {
  (await cookies()).delete(CLASS_COOKIE);
});
