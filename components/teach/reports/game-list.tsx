import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import type { Seating } from "@/lib/engine/wire";
import { replayAddress } from "@/lib/reports/addresses";
import { momentText } from "@/lib/reports/periods";
import type { PlayedGame } from "@/lib/server/reports/student-games";
import { DiceMark } from "./dice-marks";
import { Figure } from "@/components/teach/charts/figure";

const SEATINGS: Record<Seating, string> = {
  solo: "alone",
  bot: "against the computer",
  ownDevices: "at a table",
  sharedDevice: "on a shared device",
};

interface Props {
  classId: string;
  timeZone: string;
  games: PlayedGame[];
}

function purposeOf({ assigned, assignment, name }: PlayedGame): string {
  if (!assigned) return "Free play";
  return assignment === name ? "Assigned" : (assignment ?? "A deleted assignment");
}

export function GameList({ classId, timeZone, games }: Props): ReactNode {
  return (
    <DataTable caption="Latest games">
      <thead>
        <tr>
          {["Game", "Started", "Accuracy", "Score"].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {games.map((game) => {
          const replay = replayAddress(classId, game.tableId);
          return (
            <tr key={game.tableId}>
              <th scope="row" className="min-w-40">
                <a href={replay} className="link">
                  {game.name}
                </a>{" "}
                <span className="block text-xs font-normal text-muted wrap-anywhere">
                  {purposeOf(game)}, {SEATINGS[game.seating]} <DiceMark dice={game.dice} />
                </span>
              </th>
              <td className="text-sm whitespace-nowrap">{momentText(new Date(game.at), timeZone)}</td>
              <td>
                {(game.asked > 0 || game.placement === 0) && <Figure count={game} href={replay} />}
                {game.placement > 0 && (
                  <span className="block text-xs whitespace-nowrap text-muted">
                    {" "}
                    {game.placement} for placement
                  </span>
                )}
              </td>
              <td className="text-sm whitespace-nowrap">
                {
                  { finished: game.score ?? "Finished", playing: "Not finished", ended: "Ended early" }[
                    game.status
                  ]
                }
              </td>
            </tr>
          );
        })}
      </tbody>
    </DataTable>
  );
}
