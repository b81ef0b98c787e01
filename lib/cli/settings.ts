import path from "node:path";
import { z } from "zod";
import { Problem } from "@/lib/server/platform/problem";
import { defaultDataFolder } from "./data-folder";

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(min, error).max(max, error));
}

const ADDRESS = "must be an address with no path, such as https://math.example.org";
const OIDC_REQUIRED = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"] as const;

const schema = z.object({
  PORT: wholeNumber(1, 65535).default(3000),
  HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], "must be an IP address or a host name")
    .default("0.0.0.0"),
  DATA_DIR: z
    .string()
    .transform((folder) => path.resolve(folder))
    .default(defaultDataFolder),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must look like postgres://user:password@host/database")
    .optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: ADDRESS, abort: true })
    .transform((text) => new URL(text))
    .refine((url) => url.href === `${url.origin}/`, ADDRESS)
    .transform((url) => url.origin)
    .optional(),
  AUTH_SECRET: z.string().min(32, "must be at least 32 characters long").optional(),
  TRUST_PROXY: z.enum(["0", "1"], "must be 0 or 1").optional(),
  ARCHIVE_DAYS: wholeNumber(1, 36500).optional(),
  BACKUPS_KEPT: wholeNumber(1, 1000).default(14),
  LOG_LEVEL: z.enum(["info", "warn", "error", "silent"], "must be info, warn, error or silent").optional(),
  OIDC_ISSUER: z
    .url({ protocol: /^https?$/, error: "must be an address such as https://accounts.google.com" })
    .optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_NAME: z.string().max(60, "must be at most 60 characters long").optional(),
  OIDC_DOMAINS: z
    .string()
    .refine(
      (list) => list.split(",").every((domain) => z.regexes.domain.test(domain.trim())),
      "must be domains with commas between them, such as school.example.org,example.org",
    )
    .optional(),
});

export type Settings = z.infer<typeof schema>;

export const SETTING_NAMES = Object.keys(schema.shape);

/** A setting that is empty counts as not set. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new Problem(`The setting ${String(issue?.path[0])} ${issue?.message}.`);
  }
  const missing = OIDC_REQUIRED.filter((name) => !parsed.data[name]);
  if (missing.length > 0 && missing.length < OIDC_REQUIRED.length) {
    throw new Problem(`Signing in with the school's account also needs ${missing.join(" and ")}.`);
  }
  return parsed.data;
}
