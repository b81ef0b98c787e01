import type { ReactNode } from "react";
import { amountInWords } from "@/components/teach/words";
import { QrCode } from "@/components/ui/qr-code";
import { formatDay } from "@/lib/calendar/days";
import { CHECKUPS } from "@/lib/path/checkups";
import { SUPPORT_DETAILS, SUPPORTS } from "@/lib/reports/supports";
import type { SubstitutePlan } from "@/lib/server/printouts/substitute-plan";
import { Sheet } from "./paper";

/** Longer lists are cut, so that the sheet stays one page. */
const MOST_ASSIGNMENTS = 3;
const MOST_NAMES = 8;

function some(names: string[]): string {
  const more = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="wrap-anywhere">
      <h3 className="text-base font-semibold">{title}</h3>
      <ul className="list-disc pl-5">{children}</ul>
    </section>
  );
}

function workText(assignment: SubstitutePlan["assignments"][number]): string {
  const who = assignment.wholeClass ? "" : ", for some children";
  if (assignment.minutes)
    return `The path${who}: about ${assignment.minutes} minutes. Each child crosses the stepping stones, picks a dice game, and then sees a big green tick.`;
  return `${assignment.title}${who}: ${amountInWords(assignment)}.`;
}

interface Props {
  plan: SubstitutePlan;
  group: { name: string; code: string; paused: boolean };
}

export function SubstituteSheet({ plan, group }: Props): ReactNode {
  const { address, assignments, checkups, toSitWith } = plan;
  const supported = SUPPORTS.map((support) => ({
    support,
    names: plan.supports.filter(({ supports }) => supports.includes(support)).map(({ name }) => name),
  })).filter(({ names }) => names.length > 0);
  return (
    <Sheet
      locale="en"
      title="Today’s math practice"
      subtitle={`For a substitute · ${group.name} · as of ${formatDay(plan.today)}`}
    >
      <div className="flex items-center gap-5 rounded-xl border border-line bg-paper px-4 py-3">
        <div className="min-w-0 flex-1">
          <p>You need no account. Write these on the board:</p>
          <p className="text-xl font-semibold wrap-anywhere">{address}</p>
          <p className="text-xl">
            Class code <strong className="font-semibold tracking-widest">{group.code}</strong>
          </p>
        </div>
        <QrCode text={address} label="The address as a QR code" className="size-22 shrink-0" />
      </div>
      <Part title="1. Start">
        {group.paused && (
          <li className="font-semibold">Play is paused now. The teacher must resume it before the lesson.</li>
        )}
        <li>
          Each child opens the address, types the class code, taps their name, and taps the three pictures on
          their card.
        </li>
        <li>A device with a camera can scan the card instead. The cards are kept: ______________________</li>
      </Part>
      <Part title="2. Today’s work: the child taps the one big button">
        {checkups.map(({ kind, children }) => (
          <li key={kind}>
            First a checkup for {children} of them ({CHECKUPS[kind].name}). It takes a few minutes. Give no
            help with it.
          </li>
        ))}
        {assignments.slice(0, MOST_ASSIGNMENTS).map((assignment) => (
          <li key={assignment.id}>{workText(assignment)}</li>
        ))}
        <li>
          {assignments.length === 0
            ? "Nothing is assigned, so each child picks a game."
            : "A child who is done may pick any game."}
        </li>
      </Part>
      <Part title="3. While they play">
        <li>
          Do not give answers. Point to the light bulb, which gives a hint, and ask “How did you work it out?”
        </li>
        <li>The blue speaker reads the page aloud.</li>
        {toSitWith.length > 0 && <li>Sit for a minute with {some(toSitWith)}.</li>}
        <li>
          After wrong pictures a child must wait a little before trying again. Check their card with them.
        </li>
        <li>To finish, each child taps “Not you?”. Everything is saved, and a game can go on tomorrow.</li>
      </Part>
      {supported.length > 0 && (
        <Part title="Supports that are already on (for your eyes only)">
          {supported.map(({ support, names }) => (
            <li key={support} className="text-xs">
              {SUPPORT_DETAILS[support].name}: {some(names)}
            </li>
          ))}
        </Part>
      )}
      <Part title="If the page does not open">
        <li>The computer that runs Pipsum must be on, awake and on the same network.</li>
        <li>
          Or play with real dice, in pairs: roll six, take away pairs that make 7, and add up what is left.
          The lowest total after five turns wins.
        </li>
      </Part>
      <p className="flex-1 rounded-xl border border-edge px-3 py-2 text-muted">How did it go?</p>
    </Sheet>
  );
}
