import { useRouter } from "next/navigation";
import { useRef, useState, useTransition } from "react";
import { keyedSender } from "./post";
import type { BodyOf, ReplyOf, RequestTo, Route } from "./routes";
import { swallowSecondTap } from "./swallow-second-tap";

export interface Submitter {
  /** Resolves to the reply, or to null after a failure (see `error`) or a double tap. Refreshes the page's data. */
  submit: <R extends Route, Sent extends BodyOf<R>>(
    route: R,
    request: RequestTo<R, Sent>,
  ) => Promise<ReplyOf<R> | null>;
  busy: boolean;
  error: string | null;
}

export function useSubmit(): Submitter {
  const router = useRouter();
  const [send] = useState(keyedSender);
  const underWay = useRef(false);
  const lastDone = useRef("");
  const [busy, setBusy] = useState(false);
  const [refreshing, startRefresh] = useTransition();
  const [error, setError] = useState<string | null>(null);

  const submit: Submitter["submit"] = async (route, request) => {
    const asked = JSON.stringify([route, request]);
    // Until the page has refreshed, the teacher cannot see that a request worked, so a repeat of it is ignored.
    if (underWay.current || (refreshing && asked === lastDone.current)) return null;
    underWay.current = true;
    swallowSecondTap();
    setBusy(true);
    setError(null);
    const reply = await send(route, request);
    underWay.current = false;
    setBusy(false);
    if (!reply.ok) {
      setError(reply.error);
      return null;
    }
    lastDone.current = asked;
    startRefresh(() => router.refresh());
    return reply.data;
  };

  return { submit, busy, error };
}
