import type { ReactNode } from "react";
import { Trouble } from "@/components/sign-in/trouble";

export default function NotFound(): ReactNode {
  return <Trouble />;
}
