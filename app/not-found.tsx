import type { ReactNode } from "react";
import { Trouble } from "@/components/ui/trouble";

export default function NotFound(): ReactNode {
  return <Trouble />;
}
