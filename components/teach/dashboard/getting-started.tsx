import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { classAddress } from "@/lib/reports/addresses";

interface Props {
  classId: string;
  canWrite: boolean;
  hasStudents: boolean;
  hasAssignment: boolean;
  hasCards: boolean;
}

function nextStep({
  hasStudents,
  hasAssignment,
  hasCards,
}: Props): Record<"tab" | "action" | "about", string> {
  if (!hasStudents)
    return { tab: "import", action: "Add students", about: "Start by pasting in their names." };
  if (!hasAssignment)
    return {
      tab: "assignments/new",
      action: "Start the path",
      about: "The path gives each child the right work every day. Or you can pick one game.",
    };
  if (!hasCards)
    return { tab: "cards", action: "Open the cards", about: "Each child needs a card to sign in." };
  return {
    tab: "projector",
    action: "Show the class code",
    about: "Put the code on the board and let them play.",
  };
}

/** What a class with no answers shows in place of its charts. */
export function GettingStarted(props: Props & { onPath: boolean }): ReactNode {
  const { classId, canWrite, onPath } = props;
  const { tab, action, about } = nextStep(props);
  return (
    <Card>
      <EmptyState
        title={onPath ? "The class is on the path" : "No answers yet"}
        action={canWrite && <LinkButton href={classAddress(classId, tab)}>{action}</LinkButton>}
      >
        {onPath
          ? "Each child’s first days find their stage."
          : "Each student’s accuracy is charted here from their first answer."}{" "}
        {canWrite && about}
      </EmptyState>
    </Card>
  );
}
