"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";

// A chunk of its own, which only a child with switches loads.
const Switches = dynamic(() => import("./switches"));

export interface AccessNeeds {
  largeTargets: boolean;
  switches: boolean;
}

/** Turns on the supports that change how the whole page is worked. `app/globals.css` looks for these marks. */
export function Access({ largeTargets, switches }: AccessNeeds): ReactNode {
  return (
    <>
      {largeTargets && <span hidden data-large />}
      {switches && <Switches />}
    </>
  );
}
