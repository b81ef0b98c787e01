import { readdirSync } from "node:fs";
import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypescript from "eslint-config-next/typescript";
import { defineConfig, globalIgnores } from "eslint/config";

const TESTS = ["**/*.test.{ts,tsx}", "e2e/**"];

/** Matches a room by its alias, and by a relative path that climbs to it. */
function rooms(names, message, allowTypeImports = false) {
  const regex = `^(@/(lib/)?|(\\.\\./)+(lib/)?)(${names.join("|")})(/|$)`;
  return { regex, message, allowTypeImports };
}

const ONE_WAY = "Imports run one way: app → server → games → engine → tutor, and app → components → client.";
const OUTER = ["app", "pages", "components", "cli"];
const noDatabase = {
  regex: "^(pg|@prisma/.*|@electric-sql/.*)$|/server/(db|generated)(/|$)",
  message: "Only lib/server touches the database.",
};
const noFramework = {
  regex: "^(react|react-dom|next|next-auth)(/|$)|^node:",
  message: "A pure room knows no framework and no system.",
};
const gameFolders = readdirSync(new URL("lib/games", import.meta.url)).filter((name) => !name.includes("."));
const noNamedGame = {
  regex: `/games/(${gameFolders.join("|")})(/|$)`,
  message: "Only the registry, lib/games/index.ts, names a game.",
};

function room(files, patterns, rules = {}) {
  return {
    files,
    ignores: TESTS,
    rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }], ...rules },
  };
}

function pureRoom(name, above, patterns = [noNamedGame]) {
  const message = "A pure room takes the time and the dice as arguments.";
  return room(
    [`lib/${name}/**`],
    [rooms([...OUTER, "server", "client", ...above], ONE_WAY), noDatabase, noFramework, ...patterns],
    {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message },
        { object: "Date", property: "now", message },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message },
      ],
    },
  );
}

export default defineConfig([
  globalIgnores([".next", "dist", "data", "lib/server/generated", "test-results", "next-env.d.ts"]),
  nextVitals,
  nextTypescript,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // Playwright's fixtures call a function that is often named `use`, and it is no React hook.
  { files: TESTS, rules: { "react-hooks/rules-of-hooks": "off" } },
  room(["app/**", "pages/**"], [rooms(["cli"], ONE_WAY), noDatabase, noNamedGame]),
  room(
    ["components/**"],
    [rooms(["app", "pages", "cli"], ONE_WAY), rooms(["server"], ONE_WAY, true), noDatabase, noNamedGame],
  ),
  room(["lib/client/**"], [rooms(OUTER, ONE_WAY), rooms(["server"], ONE_WAY, true), noDatabase, noNamedGame]),
  room(["lib/server/**"], [rooms([...OUTER, "client"], ONE_WAY), noNamedGame]),
  pureRoom("games", [], []),
  pureRoom("engine", ["games"]),
  pureRoom("tutor", ["games", "engine"]),
  pureRoom("roster", []),
  pureRoom("reports", []),
  pureRoom("calendar", []),
]);
