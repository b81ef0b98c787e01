// Keeps a checkup's answers on the device until the server has them.
import type { CheckupState, SentAnswer } from "@/lib/server/checkups/take-checkup";
import { noteLostAnswer } from "./lost-answers";
import { send } from "./post";
import { isTemporary, retryMs } from "./retry";
import { readStored, store, storedKeys } from "./storage";

export interface CheckupProgress extends CheckupState {
  waiting: SentAnswer[];
  /** `refused`: the checkup is gone, or the child is signed out. */
  trouble: "unreached" | "refused" | null;
}

export interface CheckupOutbox {
  add: (answer: SentAnswer) => void;
  close: () => void;
}

const TIMEOUT_MS = 8000;

const keyPrefix = (ownerId: string): string => `pipsum.checkup.${ownerId}.`;

export function checkupsWithUnsent(ownerId: string): string[] {
  const prefix = keyPrefix(ownerId);
  return storedKeys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

export function openCheckupOutbox(
  ownerId: string,
  resultId: string,
  onChange: (progress: Partial<CheckupProgress>) => void,
): CheckupOutbox {
  const key = keyPrefix(ownerId) + resultId;
  let waiting = JSON.parse(readStored(key) ?? "[]") as SentAnswer[];
  let [sending, closed, failures] = [false, false, 0];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function keep(answers: SentAnswer[], more: Partial<CheckupProgress> = {}): void {
    waiting = answers;
    store(key, answers.length > 0 ? JSON.stringify(answers) : null);
    onChange({ waiting, ...more });
  }

  async function sendAll(): Promise<void> {
    if (waiting.length === 0 || sending) return;
    clearTimeout(timer);
    sending = true;
    const reply = await send(
      "POST /api/results/[resultId]/answers",
      { resultId, body: { answers: waiting } },
      TIMEOUT_MS,
    );
    sending = false;
    if (closed) return;
    if (reply.ok) {
      const { answered, finished } = reply.data;
      failures = 0;
      keep(
        waiting.filter(({ index }) => !finished && index >= answered),
        { answered, finished, trouble: null },
      );
      void sendAll();
    } else if (isTemporary(reply.status)) {
      timer = setTimeout(() => void sendAll(), retryMs(failures++));
      onChange({ trouble: "unreached" });
    } else {
      // A child who was signed out keeps their answers until they sign in again.
      if (reply.status !== 401) noteLostAnswer(ownerId);
      keep(reply.status === 401 ? waiting : [], { trouble: "refused" });
    }
  }

  onChange({ waiting });
  void sendAll();
  return {
    add(answer) {
      keep([...waiting, answer]);
      void sendAll();
    },
    close() {
      closed = true;
      clearTimeout(timer);
    },
  };
}
