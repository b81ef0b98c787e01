"use client";

import { Presentation } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { PauseButton } from "@/components/teach/classes/pause-button";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { useLive } from "@/lib/client/use-live";
import { useSubmit } from "@/lib/client/use-submit";
import { classAddress } from "@/lib/reports/addresses";
import type { Board, Tile } from "@/lib/server/board/view-board";
import { LOOKS } from "./looks";
import { StudentTile, TileDetails } from "./student-tile";

const CONNECTION_NOTES = {
  connected: null,
  offline: "Pipsum cannot be reached, so this board is out of date. Trying again.",
  gone: "This board has stopped. Reload the page to sign in again.",
};

function Summary({ tiles }: { tiles: Tile[] }): ReactNode {
  const waiting = tiles.filter(({ status }) => LOOKS[status].needsTeacher).length;
  const others = (["playing", "done", "notSignedIn"] as const).flatMap((status) => {
    const count = tiles.filter((tile) => tile.status === status).length;
    return count > 0 ? `${count} ${LOOKS[status].label.toLowerCase()}` : [];
  });
  return (
    <div className="mr-auto flex flex-wrap items-baseline gap-x-3">
      <h2 aria-live="polite" className="text-lg font-semibold">
        {waiting === 0 ? "Nobody needs you right now" : `${waiting} ${waiting === 1 ? "needs" : "need"} you`}
      </h2>
      <p className="text-sm text-muted">{others.join(" · ")}</p>
    </div>
  );
}

export function LiveBoard({
  classId,
  canWrite,
  first,
}: {
  classId: string;
  canWrite: boolean;
  first: Board;
}): ReactNode {
  const [{ tiles, paused }, setBoard] = useState(first);
  const [openId, setOpenId] = useState<string | null>(null);
  const router = useRouter();
  const connection = useLive("/api/classes/[classId]/board", { classId }, (board) => {
    // The "Resume play" button is in the class's layout, so refresh it when another device pauses or resumes.
    if (board.paused !== paused) router.refresh();
    setBoard(board);
  });
  const { submit, error } = useSubmit();
  const unlock = (studentId: string): void =>
    void submit("POST /api/students/[studentId]/unlock", { studentId });
  const opened = tiles.find(({ studentId }) => studentId === openId);

  if (tiles.length === 0) {
    const add = (
      <LinkButton tone="primary" href={classAddress(classId, "import")}>
        Add students
      </LinkButton>
    );
    return (
      <EmptyState title="No students yet" action={canWrite && add}>
        During a lesson each student has a tile here, and those who need you come first.
      </EmptyState>
    );
  }
  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-2">
        <Summary tiles={tiles} />
        <div className="flex flex-wrap gap-2">
          {canWrite && !paused && <PauseButton classId={classId} paused={false} />}
          <LinkButton href={classAddress(classId, "projector")}>
            <Presentation aria-hidden className="size-5" />
            Projector
          </LinkButton>
        </div>
      </div>
      <Notice tone="error">{error ?? CONNECTION_NOTES[connection]}</Notice>
      <ul aria-label="Students" className="grid grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] gap-1.5">
        {tiles.map((tile) => (
          <StudentTile
            key={tile.studentId}
            tile={tile}
            onOpen={() => setOpenId(tile.studentId)}
            onUnlock={canWrite ? () => unlock(tile.studentId) : undefined}
          />
        ))}
      </ul>
      {opened && <TileDetails tile={opened} classId={classId} onClose={() => setOpenId(null)} />}
    </div>
  );
}
