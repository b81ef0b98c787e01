import { useRouter } from "next/navigation";
import { useRef, useState } from "react";
import { send, type Reply } from "@/lib/client/post";
import type { ChildSeating } from "@/lib/engine/wire";
import type { Offer } from "./plan";

export interface Partner {
  studentId: string;
  pictures: string[];
}

export type Failure = Extract<Reply<unknown>, { ok: false }>;

export interface Starter {
  /** Opens the game. On failure it resolves to the reason. */
  start: (offer: Offer, seating: ChildSeating, partners?: Partner[]) => Promise<Failure | null>;
  startCheckup: () => Promise<void>;
  resume: (tableId: string) => void;
  failure: Failure | null;
  forget: () => void;
}

const TIMEOUT_MS = 15_000;

export function useStart(): Starter {
  const router = useRouter();
  const underWay = useRef(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const resume = (tableId: string): void => router.push(`/play/${tableId}`);

  async function start(
    { assignment, face, choice }: Offer,
    seating: ChildSeating,
    partners?: Partner[],
  ): Promise<Failure | null> {
    if (underWay.current) return null;
    underWay.current = true;
    setFailure(null);
    const what = assignment ? { assignmentId: assignment.id, choice } : { preset: face.preset ?? undefined };
    const reply = await send("POST /api/tables", { body: { ...what, seating, partners } }, TIMEOUT_MS);
    underWay.current = false;
    if (reply.ok) resume(reply.data.id);
    else setFailure(reply);
    return reply.ok ? null : reply;
  }

  async function startCheckup(): Promise<void> {
    setFailure(null);
    const reply = await send("POST /api/results", {}, TIMEOUT_MS);
    if (reply.ok) router.push(`/checkup/${reply.data.id}`);
    else setFailure(reply);
  }

  return { start, startCheckup, resume, failure, forget: () => setFailure(null) };
}
