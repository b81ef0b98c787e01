import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Canvas, centred, Label, range, WIDTH, type PictureOf } from "./canvas";
import { BLUE, Cell, YELLOW } from "./counters";
import { added, Sentence } from "./sentence";

export function Doubles({ addends: [a, b] }: PictureOf<"doubles">): ReactNode {
  const t = useTranslations("hints.picture");
  const size = 30;
  const left = centred(0, a, size) - 16;
  return (
    <Canvas label={t("doubles", { a, b })}>
      <Sentence y={23} size={44} terms={[...added([{ number: a }, { number: b }]), "=", { answer: a + b }]} />
      <rect
        x={left + 14}
        y={56}
        width={b * size + 4}
        height={2 * size + 4}
        rx={14}
        className="fill-sky-soft stroke-sky"
      />
      {[a, b].map((count, row) =>
        range(count).map((index) => (
          <Cell
            key={`${row} ${index}`}
            x={left + 16 + index * size + (index < b ? 0 : 6)}
            y={58 + row * size}
            size={size}
            boxed={false}
            dot={index < b ? BLUE : YELLOW}
          />
        )),
      )}
      <Label x={left + 16 + (b * size) / 2} y={136} size={20} className="fill-sky">
        {2 * b}
      </Label>
      {a > b && (
        <Label x={left + 22 + (b + 0.5) * size} y={136} size={20} className="fill-sun-dark">
          +1
        </Label>
      )}
    </Canvas>
  );
}

function placesOf(number: number): { hundreds: number; tens: number; ones: number } {
  return { hundreds: Math.floor(number / 100), tens: Math.floor(number / 10) % 10, ones: number % 10 };
}

const UNIT = 5.6;
const ROD = 10 * UNIT;

/** Base-ten blocks, `columns` rods wide: one for a ten, ten for a hundred. */
function Block({
  x,
  y,
  columns,
  className,
}: {
  x: number;
  y: number;
  columns: number;
  className: string;
}): ReactNode {
  const across = range(9).map((line) => `M${x} ${y + (line + 1) * UNIT}h${columns * UNIT}`);
  const down = range(columns - 1).map((line) => `M${x + (line + 1) * UNIT} ${y}v${ROD}`);
  return (
    <>
      <rect
        x={x}
        y={y}
        width={columns * UNIT}
        height={ROD}
        className={`${className} stroke-white`}
        strokeWidth={0.75}
      />
      <path d={[...across, ...down].join("")} strokeWidth={0.6} className="stroke-white" />
    </>
  );
}

export function PlaceValue({ addends }: PictureOf<"placeValue">): ReactNode {
  const t = useTranslations("hints.picture");
  const hasHundreds = Math.max(...addends) >= 100;
  const at = hasHundreds ? { tens: 168, pitch: 10, ones: 268 } : { tens: 100, pitch: 14, ones: 250 };
  return (
    <Canvas label={addends.map((number) => t("placeValue", { number, ...placesOf(number) })).join(" ")}>
      <path
        d={`M4 75H${WIDTH - 4}M${at.ones - 8} 4V146${hasHundreds ? `M${at.tens - 7} 4V146` : ""}`}
        strokeWidth={1.5}
        className="stroke-edge"
      />
      {addends.map((number, row) => {
        const { hundreds, tens, ones } = placesOf(number);
        const top = 9 + row * 76;
        const stagger = Math.min(10, 28 / hundreds);
        return (
          <g key={row}>
            <text
              x={66}
              y={top + 38}
              fontSize={28}
              fontWeight={600}
              textAnchor="end"
              className="fill-ink"
              aria-hidden
            >
              {row === 0 ? number : `+${number}`}
            </text>
            {range(hundreds).map((index) => (
              <g key={index} transform={`translate(${100 - (hundreds - 1 - index) * stagger} ${top})`}>
                <Block x={0} y={0} columns={10} className="fill-purple-300" />
                <rect width={ROD} height={ROD} fill="none" strokeWidth={1.5} className="stroke-plum" />
              </g>
            ))}
            {hundreds > 0 && (
              <Label x={100 + ROD / 2} y={top + ROD / 2} size={22}>
                {hundreds * 100}
              </Label>
            )}
            {range(tens).map((index) => (
              <Block
                key={index}
                x={at.tens + index * at.pitch + (index < 5 ? 0 : 4)}
                y={top}
                columns={1}
                className="fill-sky"
              />
            ))}
            {range(ones).map((index) => (
              <rect
                key={index}
                x={at.ones + (index % 5) * 12}
                y={top + 17 + Math.floor(index / 5) * 13}
                width={8}
                height={8}
                className={YELLOW.dot}
              />
            ))}
          </g>
        );
      })}
    </Canvas>
  );
}
