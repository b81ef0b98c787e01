import { z } from "zod";
import { MAX_SEATS } from "@/lib/engine/state";
import type { WireCommand } from "@/lib/engine/wire";

export const MAX_COMMAND_BYTES = 2048;

const count = z.int().min(0).max(1_000_000);
const smallNumbers = z.array(z.int().min(0).max(99)).max(12);

const sender = {
  id: z.string().regex(/^[\w-]{8,40}$/),
  seat: z
    .int()
    .min(0)
    .max(MAX_SEATS - 1),
};
const move = { ...sender, version: count };
const onPrompt = { ...sender, prompt: count, step: count };

const entry = z.discriminatedUnion("type", [
  z.object({ type: z.literal("number"), typed: z.string().max(40) }),
  z.object({ type: z.literal("group"), positions: smallNumbers }),
  z.object({ type: z.literal("noneLeft") }),
]);

export const commandSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("roll"),
    ...move,
    keep: smallNumbers.optional(),
    faces: smallNumbers.optional(),
  }),
  z.object({ type: z.literal("correct"), ...move, faces: smallNumbers }),
  z.object({ type: z.literal("stop"), ...move }),
  z.object({ type: z.literal("pick"), ...move, category: z.string().max(40) }),
  z.object({ type: z.literal("answer"), ...onPrompt, entry, milliseconds: z.int().min(0).optional() }),
  z.object({ type: z.literal("hint"), ...onPrompt }),
  z.object({ type: z.literal("hintUnseen"), ...sender, hintId: sender.id }),
  z.object({ type: z.literal("botMove"), ...move }),
  z.object({ type: z.literal("handToBot"), ...move }),
  z.object({ type: z.literal("takeBack"), ...sender }),
]) satisfies z.ZodType<WireCommand>;
