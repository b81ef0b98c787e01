import { z } from "zod";
import { Refusal } from "../platform/http/refusal";
import { studentWhoCanSignIn } from "../students/membership";
import { isSignature, signature } from "./signature";

interface Card {
  id: string;
  cardVersion: number;
}

const signed = ({ id, cardVersion }: Card): string => `${id}:${cardVersion}`;

/** Signed, not stored, so that a card can be printed again at any time. */
export function cardToken(student: Card): string {
  return `${student.id}.${signature("card", signed(student))}`;
}

/** In the fragment, which browsers send to no server, log or referrer. */
export function cardPath(student: Card): string {
  return `/card#${cardToken(student)}`;
}

/** The id of the student whose card this is. */
export async function checkCard(token: string): Promise<string> {
  const [id = "", given = ""] = token.split(".");
  const student = z.guid().safeParse(id).success && (await studentWhoCanSignIn(id));
  if (!student || !isSignature(given, "card", signed(student))) {
    throw new Refusal(403, "voidCard", "This card no longer works.");
  }
  return student.id;
}
