import { readdirSync } from "node:fs";
import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypescript from "eslint-config-next/typescript";
import { defineConfig, globalIgnores } from "eslint/config";

const TESTS = ["**/*.test.{ts,tsx}", "e2e/**"];

const foldersIn = (path) => readdirSync(new URL(path, import.meta.url)).filter((name) => !name.includes("."));

/** Matches an import of one of these folders, whether by the `@/` alias or by a relative path. */
function importsOf(names, message, allowTypeImports = false) {
  const regex = `^(@/(lib/)?|(\\.\\./)+(lib/)?)(${names.join("|")})(/|$)`;
  return { regex, message, allowTypeImports };
}

const ONE_WAY =
  "Imports run one way: app → server → path → games → engine → tutor, and app → components → client.";
const OUTER = ["app", "pages", "components", "cli"];
const noDatabase = {
  regex: "^(pg|@prisma/.*|@electric-sql/.*)$|/server/(platform/(db|database)|generated)(/|$)",
  message: "Only lib/server touches the database.",
};
const noFramework = {
  regex: "^(react|react-dom|next|next-auth)(/|$)|^node:",
  message: "A pure folder knows no framework and no system.",
};
const noNamedGame = {
  regex: `/games/(${foldersIn("lib/games").join("|")})(/|$)`,
  message: "Only the registry, lib/games/index.ts, names a game.",
};
const useCases = foldersIn("lib/server").filter((name) => !["platform", "generated"].includes(name));
const noUseCase = {
  regex: `^(@/lib/server/|(\\.\\./)+)(${useCases.join("|")})(/|$)`,
  message: "lib/server/platform is below the use cases, and imports none of them.",
};

function layer(files, patterns, rules = {}) {
  return {
    files,
    ignores: TESTS,
    rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }], ...rules },
  };
}

function pureLayer(name, above, patterns = [noNamedGame]) {
  const message = "A pure folder takes the time and the dice as arguments.";
  return layer(
    [`lib/${name}/**`],
    [importsOf([...OUTER, "server", "client", ...above], ONE_WAY), noDatabase, noFramework, ...patterns],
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
  globalIgnores([".cache", ".next", "dist", "data", "lib/server/generated", "test-results", "next-env.d.ts"]),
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
  layer(["app/**", "pages/**"], [importsOf(["cli"], ONE_WAY), noDatabase, noNamedGame]),
  layer(
    ["components/**"],
    [
      importsOf(["app", "pages", "cli"], ONE_WAY),
      importsOf(["server"], ONE_WAY, true),
      noDatabase,
      noNamedGame,
    ],
  ),
  layer(
    ["lib/client/**"],
    [importsOf(OUTER, ONE_WAY), importsOf(["server"], ONE_WAY, true), noDatabase, noNamedGame],
  ),
  layer(["lib/server/**"], [importsOf([...OUTER, "client"], ONE_WAY), noNamedGame]),
  layer(["lib/server/platform/**"], [importsOf([...OUTER, "client"], ONE_WAY), noUseCase, noNamedGame]),
  {
    files: ["app/**/*.{ts,tsx}"],
    ignores: ["app/**/{page,layout,error,not-found}.tsx", "app/**/route.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "Program", message: "app holds only route files. Put this in components or lib." },
      ],
    },
  },
  {
    files: ["lib/server/**"],
    ignores: [...TESTS, "lib/server/students/**", "lib/server/{demo,testing}/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "CallExpression[callee.object.property.name='enrollment'][callee.property.name=/^(create|upsert)/]",
          message: "Change who is in a class through students/enrollments.ts.",
        },
        {
          selector: `TemplateElement[value.raw=/student\\."classId" = /]`,
          message: "That is only the home class. Ask students/membership.ts who is in a class.",
        },
      ],
    },
  },
  pureLayer("path", []),
  pureLayer("games", ["path"], []),
  pureLayer("engine", ["path", "games"]),
  pureLayer("tutor", ["path", "games", "engine"]),
  pureLayer("garden", []),
  pureLayer("roster", []),
  pureLayer("reports", []),
  pureLayer("calendar", []),
]);
