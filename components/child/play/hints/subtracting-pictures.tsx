import { useContext, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { jumpsToTry, MOST_HOPS } from "@/lib/tutor/hints/jumps-up";
import { runningTotals } from "@/lib/tutor/hints/say";
import { sum } from "@/lib/tutor/question";
import { Canvas, centred, Hand, PictureContext, range, Tap, type PictureOf } from "./canvas";
import { BLUE, Cell } from "./counters";
import { BELOW_SENTENCE, frameLayout, useCounting } from "./counting-pictures";
import { Arc, Line, LINE_Y, Stop, stopsAlong } from "./line-pictures";
import { Sentence } from "./sentence";

const GONE = { ...BLUE, dot: "fill-sky-soft stroke-edge" };

function Difference({ whole, part, solved }: PictureOf<"crossOut">): ReactNode {
  const answer = solved ? whole - part : null;
  return <Sentence y={23} size={44} terms={[{ number: whole }, "−", { number: part }, "=", { answer }]} />;
}

export function CrossOut({ whole, part, solved }: PictureOf<"crossOut">): ReactNode {
  const t = useTranslations("hints.picture");
  const { announce } = useContext(PictureContext);
  const [taps, setTaps] = useState(0);
  const crossed = solved ? part : taps;
  const done = crossed === part;
  const frames = Math.max(1, Math.ceil(whole / 10));
  const { size, cellAt } = frameLayout(frames);
  const next = cellAt(whole - 1 - crossed);

  // Further taps change nothing, so a child who taps to count what is left does not lose the crosses.
  function crossOut(): void {
    const count = Math.min(part, taps + 1);
    setTaps(count);
    announce(count < part ? String(count) : t("howManyLeft", { part }));
  }

  return (
    <Canvas label={t(solved ? "crossedOut" : "crossOut", { whole, part })} interactive={!solved && part > 0}>
      <Difference whole={whole} part={part} solved={solved} />
      {range(frames * 10).map((index) => {
        const { x, y } = cellAt(index);
        const gone = index < whole && index >= whole - crossed;
        const count = solved && index < whole - part ? index + 1 : undefined;
        return (
          <g key={index}>
            <Cell
              x={x}
              y={y}
              size={size}
              dot={gone ? GONE : index < whole ? BLUE : undefined}
              count={count}
            />
            {gone && (
              <path
                data-crossed
                d={`M${x + 6} ${y + 6}l${size - 12} ${size - 12}m0 ${12 - size}l${12 - size} ${size - 12}`}
                strokeWidth={size / 10}
                strokeLinecap="round"
                className="stroke-alert"
              />
            )}
          </g>
        );
      })}
      {!done && <Hand x={next.x + size / 2} y={next.y + size / 2} />}
      {!solved && part > 0 && <Tap {...BELOW_SENTENCE} label={t("crossOutOne")} onTap={crossOut} />}
    </Canvas>
  );
}

export function HopsUp({ whole, part }: PictureOf<"hopsUp">): ReactNode {
  const t = useTranslations("hints.picture");
  const jumps = jumpsToTry(part, whole);
  const stops = [part, ...runningTotals(part, jumps)];
  const byOnes = whole - part <= MOST_HOPS;
  // The voice says where each hop lands. Counting or adding the hops is left to the child.
  const words = jumps.map((jump, index) => {
    const stop = stops[index + 1] ?? whole;
    const landing = byOnes ? `${stop}.` : t("jumpTo", { jump, stop });
    return stop < whole ? landing : `${landing} ${t(byOnes ? "howManyHops" : "howFar")}`;
  });
  const [hopped, hop] = useCounting(words, false);
  const pitch = Math.min(64, 288 / jumps.length);
  const xOf = byOnes ? (stop: number): number => centred(stop, jumps.length, pitch) : stopsAlong(jumps);
  return (
    <Canvas label={t("hopsUp", { whole, part })} interactive>
      <Difference whole={whole} part={part} solved={false} />
      <Line />
      {jumps.map((jump, index) => (
        <Arc key={index} from={xOf(index)} to={xOf(index + 1)} label={index < hopped ? `+${jump}` : null} />
      ))}
      {stops.map((stop, index) => (
        <Stop
          key={index}
          x={xOf(index)}
          label={index <= hopped || stop === whole ? stop : null}
          size={Math.min(18, (1.45 * pitch) / String(whole).length)}
        />
      ))}
      {hopped === 0 && <Hand x={(xOf(0) + xOf(1)) / 2} y={LINE_Y - 22} />}
      <Tap {...BELOW_SENTENCE} label={t("nextHop")} onTap={hop} />
    </Canvas>
  );
}

export function JumpsUp({ whole, part, jumps }: PictureOf<"jumpsUp">): ReactNode {
  const t = useTranslations("hints.picture");
  const stops = [part, ...runningTotals(part, jumps)];
  const xOf = stopsAlong(jumps);
  return (
    <Canvas label={t("jumps", { stops: stops.join(", ") })}>
      <Difference whole={whole} part={part} solved />
      <Line />
      {jumps.map((jump, index) => (
        <Arc key={index} from={xOf(index)} to={xOf(index + 1)} label={`+${jump}`} />
      ))}
      {stops.map((stop, index) => (
        <Stop key={index} x={xOf(index)} label={stop} />
      ))}
    </Canvas>
  );
}

export function JumpsDown({ whole, jumps }: PictureOf<"jumpsDown">): ReactNode {
  const t = useTranslations("hints.picture");
  const left = whole - sum(jumps);
  // Numbers rise to the right, so the last jump is drawn first.
  const rising = [...jumps].reverse();
  const stops = [left, ...runningTotals(left, rising)];
  const xOf = stopsAlong(rising);
  return (
    <Canvas label={t("jumps", { stops: [...stops].reverse().join(", ") })}>
      <Difference whole={whole} part={sum(jumps)} solved />
      <Line />
      {rising.map((jump, index) => (
        <Arc key={index} from={xOf(index)} to={xOf(index + 1)} label={`−${jump}`} backward />
      ))}
      {stops.map((stop, index) => (
        <Stop key={index} x={xOf(index)} label={stop} last={index === 0} />
      ))}
    </Canvas>
  );
}
