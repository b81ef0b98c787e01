import { useEffect, useState } from "react";
import { send } from "@/lib/client/post";

/** True once the server says that today's present is waiting at home. It is asked only when `finished`. */
export function usePresent(finished: boolean): boolean {
  const [waits, setWaits] = useState(false);
  useEffect(() => {
    if (!finished) return;
    void send("GET /api/garden", {}).then((reply) =>
      setWaits(reply.ok && reply.data.earnedToday && reply.data.waiting > 0),
    );
  }, [finished]);
  return waits;
}
