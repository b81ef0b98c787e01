import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DiceMark } from "@/components/teach/reports/dice-marks";
import { ReplayPlayer } from "@/components/teach/replay/replay-player";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { MessagesProvider } from "@/components/ui/messages-provider";
import { Slice } from "@/components/ui/slice";
import { studentAddress } from "@/lib/reports/addresses";
import type { SearchParams } from "@/lib/reports/filters";
import { momentText } from "@/lib/reports/periods";
import { orNotFound } from "@/lib/server/requests/page";
import { DEFAULT_LOCALE, pageMessages } from "@/lib/server/platform/messages";
import { replayGame } from "@/lib/server/reports/replay-game";
import { classForPage } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Replay" };

const STATUSES = { playing: "Not finished yet", finished: "Finished", ended: "Ended early" };

interface Props {
  params: Promise<{ classId: string; tableId: string }>;
  searchParams: Promise<SearchParams>;
}

export default async function ReplayPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ classId, tableId }, query] = await Promise.all([params, searchParams]);
  const { actor, current } = await classForPage(classId);
  const { name, dice, status, startedAt, ...played } = await orNotFound(replayGame(actor, classId, tableId));
  const asked = played.frames.findIndex(
    ({ seat, prompt }) => seat === Number(query.seat) && prompt?.number === Number(query.prompt),
  );
  return (
    <Card
      title={
        <>
          Replay of {name} <DiceMark dice={dice} />
        </>
      }
      about={`Started ${momentText(startedAt, current.timeZone)}. ${STATUSES[status]}.`}
      actions={played.seats.map(
        ({ name: student, studentId }) =>
          studentId && (
            <LinkButton
              key={studentId}
              href={studentAddress(classId, studentId)}
              size="small"
              className="wrap-anywhere"
            >
              {student}’s report
            </LinkButton>
          ),
      )}
    >
      {played.frames.length === 0 ? (
        <EmptyState title="Nobody has rolled yet">Each roll, answer and hint will be here.</EmptyState>
      ) : (
        <MessagesProvider locale={DEFAULT_LOCALE} messages={pageMessages(DEFAULT_LOCALE, ["hints"])}>
          <Slice>
            <ReplayPlayer {...played} start={Math.max(0, asked)} />
          </Slice>
        </MessagesProvider>
      )}
    </Card>
  );
}
