import { once } from "node:events";
import http from "node:http";
import Provider from "oidc-provider";

export const CLIENT = { client_id: "pipsum", client_secret: "a-secret-for-the-tests" };

const LOGIN_FORM = `<form method="post"><label>School email <input name="email"></label><button>Next</button></form>`;

/** A real OpenID provider on loopback. Anyone may sign in; addresses that start with "unverified" are so. */
export async function startProvider(port: number, pipsumUrl: string) {
  const provider = new Provider(`http://127.0.0.1:${port}`, {
    clients: [{ ...CLIENT, redirect_uris: [`${pipsumUrl}/api/auth/callback/school`] }],
    claims: { email: ["email", "email_verified"], profile: ["name"] },
    cookies: { keys: ["for-the-tests"] },
    ttl: { Interaction: 600, Grant: 600, Session: 600, AccessToken: 600, IdToken: 600 },
    // Its own sign-in page loads a font from the internet.
    features: { devInteractions: { enabled: false } },
    findAccount: (_, email) => ({
      accountId: email,
      claims: () => ({
        sub: email,
        name: "Sam School",
        email,
        email_verified: !email.startsWith("unverified"),
      }),
    }),
  });

  const serve = provider.callback();
  const server = http.createServer(async (request, response) => {
    if (!request.url?.startsWith("/interaction/")) return serve(request, response);
    if (request.method === "GET") return response.setHeader("content-type", "text/html").end(LOGIN_FORM);
    const accountId = new URLSearchParams(Buffer.concat(await request.toArray()).toString()).get("email")!;
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope("openid email profile");
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return () => server.close().closeAllConnections();
}
