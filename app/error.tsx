"use client";

import type { ReactNode } from "react";
import { Trouble } from "@/components/sign-in/trouble";

export default function ErrorPage(): ReactNode {
  // A whole reload also mends a page whose scripts are from before an upgrade.
  return <Trouble onRetry={() => location.reload()} />;
}
