import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { promptsAddress } from "@/lib/reports/addresses";
import type { StudentPlace } from "@/lib/server/path/teacher/student-path";
import { factText } from "@/lib/tutor/facts";
import { concernInWords, placeInWords } from "./explain";
import { PlaceActions } from "./place-actions";

interface Props {
  classId: string;
  studentId: string;
  canWrite: boolean;
  place: StudentPlace;
}

export function PlaceCard({ classId, studentId, canWrite, place }: Props): ReactNode {
  const { standing, concern } = place;
  const inHand = standing?.stage ? standing.inHand : [];
  return (
    <Card title="On the path" actions={canWrite && <PlaceActions studentId={studentId} place={place} />}>
      <div className="flex flex-col gap-2">
        <p aria-live="polite" className="wrap-anywhere sm:text-lg">
          {placeInWords(place)}
        </p>
        {inHand.length > 0 && (
          <p className="flex flex-wrap gap-x-4 gap-y-1">
            Missed, and being worked on:{" "}
            {inHand.map((fact) => (
              <a
                key={fact}
                href={promptsAddress(classId, { student: studentId, fact })}
                className="link font-medium"
              >
                {factText(fact)}
              </a>
            ))}
          </p>
        )}
        <Notice tone="warning">{concern && concernInWords(concern)}</Notice>
      </div>
    </Card>
  );
}
