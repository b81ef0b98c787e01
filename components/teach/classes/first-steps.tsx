"use client";

import clsx from "clsx";
import { ArrowRight, Check } from "lucide-react";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";

const STEPS = [
  { id: "class", name: "Class", action: "Name your class", path: "" },
  { id: "students", name: "Names", action: "Add your students", path: "/import" },
  { id: "assignment", name: "Path", action: "Start the path", path: "/assignments/new" },
  { id: "cards", name: "Cards", action: "Print sign-in cards", path: "/cards" },
] as const;

/** The way from a new class to its first lesson. `base` is the class's address, once there is one. */
export function FirstSteps({ next, base }: { next: (typeof STEPS)[number]["id"]; base?: string }): ReactNode {
  const pathname = usePathname();
  const at = STEPS.findIndex(({ id }) => id === next);
  const step = STEPS[at];
  // The dashboard of a new class lists the steps itself.
  if (pathname === base) return null;
  return (
    <nav
      aria-label="Getting ready"
      className="mt-1 flex min-h-13 flex-wrap items-center justify-between gap-x-4 gap-y-2 rounded-xl bg-brand-soft px-3 py-2"
    >
      <ol className="flex flex-wrap gap-x-2.5 gap-y-1 text-sm sm:gap-x-6">
        {STEPS.map(({ id, name }, index) => (
          <li
            key={id}
            aria-current={index === at ? "step" : undefined}
            className={clsx(
              "flex items-center gap-1 sm:gap-2",
              index === at ? "font-semibold" : "text-muted",
            )}
          >
            <span
              className={clsx(
                "grid size-6 place-items-center rounded-full",
                index <= at ? "bg-brand text-white" : "bg-white",
              )}
            >
              {index < at ? <Check role="img" aria-label="Done:" className="size-4" /> : index + 1}
            </span>
            {name}
          </li>
        ))}
      </ol>
      {base && step && pathname !== base + step.path && (
        <LinkButton tone="primary" size="small" href={base + step.path}>
          Next: {step.action}
          <ArrowRight aria-hidden className="size-4" />
        </LinkButton>
      )}
    </nav>
  );
}
