import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { sum } from "@/lib/tutor/question";
import { Canvas, centred, Hand, Label, range, Tap, WIDTH, type PictureOf } from "./canvas";
import { BELOW_SENTENCE, useCounting } from "./counting-pictures";
import { added, Sentence } from "./sentence";

export const LINE_Y = 112;

export function Line(): ReactNode {
  return (
    <path d={`M4 ${LINE_Y}H${WIDTH - 4}`} strokeWidth={2.5} strokeLinecap="round" className="stroke-edge" />
  );
}

interface StopProps {
  x: number;
  label: string | number | null;
  /** Marks it as the answer. */
  last?: boolean;
  size?: number;
}

export function Stop({ x, label, last = false, size = 18 }: StopProps): ReactNode {
  const width = 12 + 11 * String(label).length;
  return (
    <>
      <circle cx={x} cy={LINE_Y} r={4.5} className="fill-ink" />
      {last && label !== null && (
        <rect x={x - width / 2} y={LINE_Y + 9} width={width} height={27} rx={8} className="fill-brand" />
      )}
      <Label x={x} y={LINE_Y + 22} size={size} className={last ? "fill-white" : "fill-ink"}>
        {label}
      </Label>
    </>
  );
}

interface ArcProps {
  from: number;
  to: number;
  /** Null for a hop that is still to be made. */
  label: string | null;
  /** Adds an arrowhead at `from`, for a jump down the line. */
  backward?: boolean;
}

export function Arc({ from, to, label, backward }: ArcProps): ReactNode {
  const rise = Math.min(32, (to - from) * 0.6);
  const bend = (to - from) / 5;
  const top = LINE_Y - 5 - rise;
  return (
    <>
      <path
        d={`M${from} ${LINE_Y - 5}C${from + bend} ${top} ${to - bend} ${top} ${to} ${LINE_Y - 5}`}
        fill="none"
        strokeWidth={label ? 3.5 : 2}
        strokeLinecap="round"
        strokeDasharray={label ? undefined : "2 6"}
        className={label ? "stroke-sky" : "stroke-edge"}
      />
      {backward && <path d={`M${from} ${LINE_Y - 3}l4 -15l11 11z`} className="fill-sky" />}
      <Label x={(from + to) / 2} y={LINE_Y - 18 - rise * 0.75} size={17} className="fill-sky">
        {label}
      </Label>
    </>
  );
}

/** Where each stop is drawn. A longer jump is drawn longer, but the shortest keeps room for its numbers. */
export function stopsAlong(jumps: number[]): (stop: number) => number {
  const least = 42;
  const spare = 280 - least * jumps.length;
  return (stop) => 25 + least * stop + (spare * sum(jumps.slice(0, stop))) / sum(jumps);
}

export function NumberLine({ start, hops, solved }: PictureOf<"numberLine">): ReactNode {
  const t = useTranslations("hints.picture");
  // The last number is the answer, so the voice asks for it instead of saying it.
  const words = range(hops).map((hop) => (hop === hops - 1 ? t("whatNext") : start + hop + 1));
  const [hopped, hop] = useCounting(words, solved);
  const xOf = (stop: number): number => centred(stop, hops, Math.min(64, 288 / hops));
  const labelOf = (stop: number): string | number => (stop === hops && !solved ? "?" : start + stop);
  const terms = added([{ number: start }, { number: hops, className: "fill-sky" }]);
  return (
    <Canvas label={t("numberLine", { start, hops })} interactive={!solved}>
      <Sentence y={23} size={44} terms={[...terms, "=", { answer: solved ? start + hops : null }]} />
      <Line />
      {range(hops).map((index) => (
        <Arc key={index} from={xOf(index)} to={xOf(index + 1)} label={index < hopped ? "+1" : null} />
      ))}
      {range(hops + 1).map((stop) => (
        <Stop key={stop} x={xOf(stop)} label={stop <= hopped ? labelOf(stop) : null} last={stop === hops} />
      ))}
      {hopped === 0 && <Hand x={xOf(1)} y={LINE_Y + 6} />}
      {!solved && <Tap {...BELOW_SENTENCE} label={t("hop")} onTap={hop} />}
    </Canvas>
  );
}

export function Jumps({ terms, start, jumps }: PictureOf<"jumps">): ReactNode {
  const t = useTranslations("hints.picture");
  const travelled = range(jumps.length + 1).map((stop) => sum(jumps.slice(0, stop)));
  const xOf = stopsAlong(jumps);
  return (
    <Canvas label={t("jumps", { stops: travelled.map((distance) => start + distance).join(", ") })}>
      <Sentence
        y={23}
        size={44}
        terms={[...added(terms.map((number) => ({ number }))), "=", { answer: sum(terms) }]}
      />
      <Line />
      {jumps.map((jump, index) => (
        <Arc key={index} from={xOf(index)} to={xOf(index + 1)} label={`+${jump}`} />
      ))}
      {travelled.map((distance, stop) => (
        <Stop key={stop} x={xOf(stop)} label={start + distance} last={stop === jumps.length} />
      ))}
    </Canvas>
  );
}
