import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { dayText } from "@/lib/reports/periods";
import type { Week } from "@/lib/server/reports/weeks";

export function StudentWeeks({ weeks }: { weeks: Week[] }): ReactNode {
  return (
    <Card title="Minutes and days" about="Active time: idle gaps are left out.">
      <DataTable caption="Minutes and days by week">
        <thead>
          <tr>
            <th scope="col">Week of</th>
            {weeks.map(({ from }) => (
              <th key={from} scope="col" className="whitespace-nowrap">
                {dayText(from)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(["days", "minutes"] as const).map((figure) => (
            <tr key={figure}>
              <th scope="row" className="capitalize">
                {figure}
              </th>
              {weeks.map((week) => (
                <td key={week.from}>{week[figure]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </DataTable>
    </Card>
  );
}
