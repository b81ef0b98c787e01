// A product as a row of dots for each group. Nine rows need the canvas's whole height, so the sentence is beside them.
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Canvas, Hand, Label, range, Tap, WIDTH, type PictureOf } from "./canvas";
import { BLUE, Cell, YELLOW, type Colour } from "./counters";
import { useCounting } from "./counting-pictures";
import { Sentence } from "./sentence";

const ROOM = { width: 176, height: 146 };
const UNCOUNTED: Colour = { ...BLUE, dot: "fill-blue-200 stroke-sky" };

interface RowsProps extends PictureOf<"array"> {
  answer: number | null;
  colourOf: (row: number) => Colour;
  /** What is written at the end of a row. */
  noteOf: (row: number) => string | number | null;
  /** The row that a hand points at. */
  next?: number;
}

function Rows({ groups, size, answer, colourOf, noteOf, next }: RowsProps): ReactNode {
  // An empty row is drawn three dots wide.
  const columns = size || 3;
  const cell = Math.min(36, ROOM.height / groups, ROOM.width / columns);
  const width = columns * cell;
  const left = 3 + (ROOM.width - width) / 2;
  const topOf = (row: number): number => 75 + (row - groups / 2) * cell;
  const noteSize = Math.min(20, cell * 0.92);
  return (
    <>
      {groups === 0 && (
        <rect
          x={30}
          y={25}
          width={150}
          height={100}
          rx={14}
          strokeWidth={2}
          strokeDasharray="6 4"
          className="fill-white stroke-edge"
        />
      )}
      {range(groups).map((row) => (
        <g key={row} data-row>
          <rect
            x={left - 2}
            y={topOf(row) + 0.5}
            width={width + 4}
            height={cell - 1}
            rx={cell / 2}
            className="fill-white stroke-edge"
          />
          {range(size).map((dot) => (
            <Cell
              key={dot}
              x={left + (dot + 0.06) * cell}
              y={topOf(row) + 0.06 * cell}
              size={cell * 0.88}
              boxed={false}
              dot={colourOf(row)}
            />
          ))}
          <Label x={left + width + 4 + noteSize} y={topOf(row + 0.5)} size={noteSize}>
            {noteOf(row)}
          </Label>
        </g>
      ))}
      <rect x={234} y={18} width={94} height={112} rx={14} className="fill-white stroke-line" />
      <Sentence x={281} y={48} size={44} room={82} terms={[{ number: groups }, "×", { number: size }]} />
      <Sentence x={281} y={98} size={44} room={82} terms={["=", { answer }]} />
      {next !== undefined && <Hand x={left + width / 2} y={topOf(next + 0.5)} />}
    </>
  );
}

export function ArrayToTap({ groups, size }: PictureOf<"array">): ReactNode {
  const t = useTranslations("hints.picture");
  const hasDots = groups * size > 0;
  // The count after the last row is the answer, so it is asked for and not said.
  const countAfter = (row: number): number | null => (row < groups - 1 ? (row + 1) * size : null);
  const [counted, countNext] = useCounting(
    range(groups).map((row) => countAfter(row) ?? t("lastRow", { size })),
    false,
  );
  return (
    <Canvas label={t("array", { groups, size })} interactive={hasDots}>
      <Rows
        groups={groups}
        size={size}
        answer={null}
        colourOf={(row) => (row < counted ? BLUE : UNCOUNTED)}
        noteOf={(row) => (row < counted ? (countAfter(row) ?? "?") : null)}
        next={hasDots && counted === 0 ? 0 : undefined}
      />
      {hasDots && <Tap x={1} y={1} width={WIDTH - 2} height={148} label={t("countRow")} onTap={countNext} />}
    </Canvas>
  );
}

export function WorkedArray({ groups, size, firstRows }: PictureOf<"workedArray">): ReactNode {
  const t = useTranslations("hints.picture");
  function noteOf(row: number): string | number | null {
    if (firstRows === null || row === firstRows - 1) return (row + 1) * size;
    return row === groups - 1 ? `+${(groups - firstRows) * size}` : null;
  }
  return (
    <Canvas label={t("array", { groups, size })}>
      <Rows
        groups={groups}
        size={size}
        answer={groups * size}
        colourOf={(row) => (row < (firstRows ?? groups) ? BLUE : YELLOW)}
        noteOf={noteOf}
      />
    </Canvas>
  );
}
