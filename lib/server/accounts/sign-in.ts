import { z } from "zod";
import { parsed } from "../platform/http/body";
import { checkCard } from "./card-token";
import { checkPassword } from "./check-password";
import { emailSchema, tokenSchema } from "./fields";
import { PASSWORD_LENGTH } from "./passwords";
import { checkPictures, picturesSchema } from "./pictures";
import { startSession, type Holder } from "./sessions";
import { forgetTries, studentKey } from "./throttle";

export const WAYS = ["password", "pictures", "card"] as const;
export type Way = (typeof WAYS)[number];

const withPassword = z.object({ email: emailSchema, password: z.string().max(PASSWORD_LENGTH.max) });
const withPictures = z.object({ studentId: z.guid(), pictures: picturesSchema });
const withCard = z.object({ token: tokenSchema });

export interface Credentials {
  password: z.input<typeof withPassword>;
  pictures: z.input<typeof withPictures>;
  card: z.input<typeof withCard>;
}

const CHECKS: Record<Way, (credentials: unknown) => Promise<Holder>> = {
  async password(credentials) {
    const { email, password } = parsed(withPassword, credentials);
    return { teacherId: await checkPassword(email, password) };
  },
  async pictures(credentials) {
    const { studentId, pictures } = parsed(withPictures, credentials);
    await checkPictures(studentId, pictures);
    return { studentId };
  },
  // A card cannot be guessed, so it works even after a classmate has locked the pictures.
  async card(credentials) {
    const studentId = await checkCard(parsed(withCard, credentials).token);
    await forgetTries(studentKey(studentId));
    return { studentId };
  },
};

/** Returns the new session's id. */
export async function signIn(way: Way, credentials: unknown): Promise<string> {
  return startSession(await CHECKS[way](credentials));
}
