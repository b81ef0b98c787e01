// The two choices that a child makes: who they are, and what goes where.
import { z } from "zod";
import { CHARACTERS } from "@/lib/garden/characters";
import { placedIn, SPOTS_IN_A_PART, withPlaced, type Placed } from "@/lib/garden/garden";
import { asStudent, type Actor } from "../accounts/actor";
import { db } from "../platform/db";
import { conflict } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { lockGarden, storeGarden } from "./stored-garden";
import { tendGarden } from "./tend-garden";
import { viewGarden, type GardenView } from "./view-garden";

export const characterSchema = z.object({ character: z.enum(CHARACTERS, "Choose one of the characters.") });

export async function chooseCharacter(actor: Actor, choice: z.infer<typeof characterSchema>): Promise<void> {
  const { id } = asStudent(actor);
  await db().student.updateMany({ where: { id }, data: choice });
  await publish(`student:${id}`);
}

export const placedSchema = z.object({
  thing: z.string().max(40),
  part: z.int().min(0),
  spot: z
    .int()
    .min(0)
    .max(SPOTS_IN_A_PART - 1),
});

/** Opens a present. The same choice sent twice opens one. */
export async function placeThing(actor: Actor, placed: Placed, now = new Date()): Promise<GardenView> {
  const { id } = asStudent(actor);
  await tendGarden(id, now);
  await db().$transaction(async (tx) => {
    const stored = await lockGarden(tx, id);
    if (!stored || placedIn(stored.garden, placed.part).some(({ thing }) => thing === placed.thing)) return;
    const garden = withPlaced(stored.garden, placed);
    if (!garden) throw conflict("That thing is not in a present that you can open, or its spot is taken.");
    await storeGarden(tx, id, stored.garden, { ...stored, garden });
  });
  await publish(`student:${id}`);
  return viewGarden(actor, now);
}
