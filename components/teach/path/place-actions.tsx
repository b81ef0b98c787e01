"use client";

import { useState, type ReactNode } from "react";
import { ActionButton } from "@/components/teach/forms/action-button";
import { FormDialog } from "@/components/teach/forms/form-dialog";
import { Button } from "@/components/ui/button";
import { useSubmit } from "@/lib/client/use-submit";
import type { PlaceChanges } from "@/lib/server/path/teacher/change-place";
import type { StudentPlace } from "@/lib/server/path/teacher/student-path";
import { StageSelect } from "./stage-select";

const ROUTE = "PATCH /api/students/[studentId]/path";

interface Props {
  studentId: string;
  place: StudentPlace;
}

interface DialogProps extends Props {
  onClose: () => void;
}

function ChangeDialog({
  studentId,
  body,
  onClose,
  ...words
}: Omit<DialogProps, "place"> & {
  body: PlaceChanges;
  title: string;
  button: string;
  children: ReactNode;
}): ReactNode {
  const { submit, busy, error } = useSubmit();
  const save = async (): Promise<void> => {
    if (await submit(ROUTE, { studentId, body })) onClose();
  };
  return <FormDialog {...words} {...{ busy, error, onClose }} onSubmit={save} />;
}

function MoveDialog({ place, ...dialog }: DialogProps): ReactNode {
  const [stage, setStage] = useState(place.standing?.stage ?? place.firstStage);
  return (
    <ChangeDialog {...dialog} title={`Move ${place.name}`} button="Move" body={{ stage }}>
      <StageSelect
        label="Stage"
        help={
          stage > place.lastStage
            ? "This also becomes their last stage."
            : "They keep their facts, and go on from there. To keep them there, hold them."
        }
        value={stage}
        onChange={(chosen) => setStage(chosen ?? stage)}
      />
    </ChangeDialog>
  );
}

function RangeDialog({ place, ...dialog }: DialogProps): ReactNode {
  const [changes, setChanges] = useState<PlaceChanges>({});
  const { firstStage, lastStage } = { ...place.ownRange, ...changes };
  return (
    <ChangeDialog {...dialog} title={`Stages for ${place.name}`} button="Save" body={changes}>
      <StageSelect
        label="Placement begins at"
        help="It matters only while they are being placed."
        otherwise="As for the class"
        value={firstStage}
        onChange={(stage) => setChanges({ ...changes, firstStage: stage })}
      />
      <StageSelect
        label="Last stage"
        help="A child who is past it goes back to it."
        otherwise="As for the class"
        value={lastStage}
        onChange={(stage) => setChanges({ ...changes, lastStage: stage })}
      />
    </ChangeDialog>
  );
}

export function PlaceActions(props: Props): ReactNode {
  const { studentId, place } = props;
  const [open, setOpen] = useState<"move" | "range" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <Button size="small" onClick={() => setOpen("move")}>
        Move…
      </Button>
      {place.standing?.stage && (
        <>
          <ActionButton
            size="small"
            route={ROUTE}
            request={{ studentId, body: { held: !place.standing.held } }}
          >
            {place.standing.held ? "End the hold" : "Hold here"}
          </ActionButton>
          <ActionButton
            size="small"
            route={ROUTE}
            request={{ studentId, body: { placeAgain: true } }}
            confirm={{
              title: `Place ${place.name} again?`,
              text: "Their next stones will find their stage afresh. They keep their facts.",
              button: "Place again",
            }}
          >
            Place again…
          </ActionButton>
        </>
      )}
      <Button size="small" onClick={() => setOpen("range")}>
        First and last stage…
      </Button>
      {open === "move" && <MoveDialog {...props} onClose={close} />}
      {open === "range" && <RangeDialog {...props} onClose={close} />}
    </>
  );
}
