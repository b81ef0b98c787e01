import { z } from "zod";

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, "An email address can have at most 254 characters.")
  .regex(/^[^\s@\p{C}]+@[^\s@\p{C}]+$/u, "That is not an email address.");

export const teacherNameSchema = z
  .string()
  .trim()
  .min(1, "Please give your name.")
  .max(100, "A name can have at most 100 characters.");

export const tokenSchema = z.string().max(200);
