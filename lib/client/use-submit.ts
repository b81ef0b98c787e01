import { useRouter } from "next/navigation";
import { useRef, useState } from "react";
import { send, type Method } from "./post";

export interface Submitter {
  /** Resolves to the reply, or to null after a failure (see `error`) or a double tap. Refreshes the page's data. */
  submit: <T = object>(url: string, body?: unknown, method?: Method) => Promise<T | null>;
  busy: boolean;
  error: string | null;
}

export function useSubmit(): Submitter {
  const router = useRouter();
  const underWay = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function submit<T>(url: string, body: unknown = {}, method: Method = "POST"): Promise<T | null> {
    if (underWay.current) return null;
    underWay.current = true;
    setBusy(true);
    setError(null);
    const reply = await send<T>(method, url, body);
    underWay.current = false;
    setBusy(false);
    if (!reply.ok) {
      setError(reply.error);
      return null;
    }
    router.refresh();
    return reply.data;
  }

  return { submit, busy, error };
}
