import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { PicturePad } from "@/components/child/sign-in/picture-pad";
import { ProblemNote } from "@/components/child/sign-in/problem-note";
import { Dialog } from "@/components/ui/dialog";
import { send } from "@/lib/client/post";
import { SpeakButton } from "../speech/speak-button";

interface Props {
  tableId: string;
  seat: number;
  name: string;
  aloud: boolean;
  onClose: () => void;
}

const TIMEOUT_MS = 15_000;

/** A partner taps their sign-in pictures to play their seat on this device again. The result comes with the next live update. */
export function JoinDialog({ tableId, seat, name, aloud, onClose }: Props): ReactNode {
  const any = useTranslations();
  const [problem, setProblem] = useState<string | null>(null);
  const title = any("home.tapPictures", { name });

  async function join(pictures: string[]): Promise<void> {
    setProblem(null);
    const reply = await send(
      "POST /api/tables/[tableId]/join",
      { tableId, body: { seat, pictures } },
      TIMEOUT_MS,
    );
    if (reply.ok) onClose();
    else setProblem(reply.code);
  }

  return (
    <Dialog
      title={
        <span className="flex items-center gap-3">
          <SpeakButton text={title} always={aloud} />
          {title}
        </span>
      }
      closeLabel={any("play.close")}
      onClose={onClose}
    >
      <PicturePad onComplete={join} />
      {/* Takes up room even when empty, so that a message does not shift the pictures mid-tap. */}
      <div className="mt-2 min-h-16">
        {problem && (
          <ProblemNote
            code={problem}
            aloud={aloud}
            text={any(any.has(`home.trouble.${problem}`) ? `home.trouble.${problem}` : "play.nudge.failed")}
          />
        )}
      </div>
    </Dialog>
  );
}
