import { useRouter } from "next/navigation";
import { useRef, useState, useTransition } from "react";
import { keyedSender, type Method } from "./post";
import { swallowSecondTap } from "./swallow-second-tap";

export interface Submitter {
  /** Resolves to the reply, or to null after a failure (see `error`) or a double tap. Refreshes the page's data. */
  submit: <T = object>(url: string, body?: unknown, method?: Method) => Promise<T | null>;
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

  async function submit<T>(url: string, body: unknown = {}, method: Method = "POST"): Promise<T | null> {
    const request = JSON.stringify([method, url, body]);
    // Until the page shows that a request worked, the same one again is impatience, not a wish for two.
    if (underWay.current || (refreshing && request === lastDone.current)) return null;
    underWay.current = true;
    swallowSecondTap();
    setBusy(true);
    setError(null);
    const reply = await send<T>(method, url, body);
    underWay.current = false;
    setBusy(false);
    if (!reply.ok) {
      setError(reply.error);
      return null;
    }
    lastDone.current = request;
    startRefresh(() => router.refresh());
    return reply.data;
  }

  return { submit, busy, error };
}
