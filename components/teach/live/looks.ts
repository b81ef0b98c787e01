import {
  Check,
  CircleAlert,
  CircleDashed,
  Dices,
  Hourglass,
  Lightbulb,
  Lock,
  Users,
  Zap,
  type LucideIcon,
} from "lucide-react";
import type { Status } from "@/lib/server/board/status";

interface Look {
  label: string;
  Icon: LucideIcon;
  tile: string;
  text: string;
  needsTeacher?: boolean;
  /** What it means and what to do. */
  advice: string;
}

const URGENT = { tile: "border-alert/50 bg-alert-soft", text: "text-alert", needsTeacher: true };
const WATCH = { tile: "border-sun bg-sun-soft", text: "text-sun-dark", needsTeacher: true };

export const LOOKS: Record<Status, Look> = {
  lockedOut: {
    label: "Locked out",
    Icon: Lock,
    tile: "border-plum/50 bg-plum-soft",
    text: "text-plum",
    needsTeacher: true,
    advice: "Tapped the wrong pictures several times. Unlock, and show them their card.",
  },
  stuck: {
    ...URGENT,
    label: "Stuck",
    Icon: CircleAlert,
    advice: "Keeps trying and missing. Ask them to show you how they work it out.",
  },
  guessing: {
    ...WATCH,
    label: "Guessing",
    Icon: Zap,
    advice:
      "Is answering too fast to think, or taking zeros to avoid adding. Ask them to say the next one aloud.",
  },
  hints: {
    ...WATCH,
    label: "Hints",
    Icon: Lightbulb,
    advice: "Asks for a hint before trying. Try one together, or give an easier game.",
  },
  leftWaiting: {
    ...WATCH,
    label: "Waiting",
    Icon: Users,
    advice:
      "Is waiting for a classmate who is not playing at their table. Under Tables, give that seat to the computer or end the table.",
  },
  idle: {
    label: "Idle",
    Icon: Hourglass,
    tile: "border-sky/40 bg-sky-soft",
    text: "text-sky",
    needsTeacher: true,
    advice: "Is here, and has not played for a while.",
  },
  playing: {
    label: "Playing",
    Icon: Dices,
    tile: "border-line bg-white",
    text: "text-brand",
    advice: "Is getting on with it.",
  },
  done: {
    label: "Done",
    Icon: Check,
    tile: "border-good/30 bg-good-soft",
    text: "text-good",
    advice: "Has nothing assigned left to do today.",
  },
  notSignedIn: {
    label: "Not signed in",
    Icon: CircleDashed,
    tile: "border-dashed border-edge/60",
    text: "text-muted",
    advice: "Is not signed in on any device.",
  },
};
