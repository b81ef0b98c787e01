import { ArrowRight, Search } from "lucide-react";
import { useContext, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import {
  Canvas,
  centred,
  DieAt,
  Label,
  MIDDLE,
  PictureContext,
  range,
  RowHand,
  Tap,
  type PictureOf,
} from "./canvas";
import { BLUE } from "./counters";
import { added, Sentence } from "./sentence";
import { ShapeRow, useShapeLabel } from "./shape-row";

export function EqualGroups({ dice, face }: PictureOf<"equalGroups">): ReactNode {
  const t = useTranslations("hints.picture");
  const { announce } = useContext(PictureContext);
  const [sorted, setSorted] = useState<number[]>([]);
  const found = sorted.filter((position) => dice[position] === face).length;
  // Shows skip counting (5, 10, ...) but not the last number, which is the answer.
  const groups = range(found).map((index) => ({
    die: face,
    className: BLUE.die,
    note: index < found - 1 ? String(face * (index + 1)) : "?",
  }));

  function sort(position: number): void {
    if (sorted.includes(position)) return setSorted(sorted.filter((other) => other !== position));
    setSorted([...sorted, position]);
    if (dice[position] !== face) return announce(t("doesNotCount"));
    // Says the count so far and the die still to add, but never the total.
    announce(found === 0 ? t("counts") : t("countsOn", { soFar: face * found, face }));
  }

  return (
    <Canvas label={t("equalGroups", { face })} interactive>
      {dice.map((shown, position) => {
        const left = centred(position, dice.length, 60);
        const tapped = sorted.includes(position);
        const aside = tapped && shown !== face;
        return (
          <g key={position}>
            <g opacity={aside ? 0.3 : 1}>
              <DieAt x={left + 4} y={4} size={52} face={shown} className={tapped && !aside ? BLUE.die : ""} />
            </g>
            {aside && (
              <path d={`M${left + 2} 30h56`} strokeWidth={3} strokeLinecap="round" className="stroke-muted" />
            )}
            <Tap
              x={left + 1}
              y={1}
              width={58}
              height={58}
              label={t("tryDie", { number: position + 1, face: shown })}
              pressed={tapped}
              onTap={() => sort(position)}
            />
          </g>
        );
      })}
      {found > 0 ? (
        <Sentence y={96} size={46} terms={[...added(groups), "=", { answer: null }]} />
      ) : (
        <>
          <Search x={MIDDLE - 52} y={86} size={42} className="text-sky" />
          <DieAt x={MIDDLE} y={80} size={52} face={face} className={BLUE.die} />
        </>
      )}
      {sorted.length === 0 && <RowHand count={dice.length} pitch={60} y={56} />}
    </Canvas>
  );
}

function Outcome({
  y,
  fits,
  chosen,
  children,
}: {
  y: number;
  fits: boolean;
  chosen: boolean | null;
  children: ReactNode;
}): ReactNode {
  if (chosen === !fits) return null;
  return (
    <g transform={`translate(212 ${chosen === null ? y : 75})`}>
      <Label x={9} y={0} size={26} className={fits ? "fill-good" : "fill-alert"}>
        {fits ? "=" : "≠"}
      </Label>
      <ArrowRight x={19} y={-9} size={18} className="text-muted" />
      <rect
        x={38}
        y={-28}
        width={78}
        height={56}
        rx={14}
        strokeWidth={2}
        className={chosen === null ? "fill-white stroke-edge" : "fill-brand stroke-brand"}
      />
      {children}
    </g>
  );
}

export function PatternCheck({ dice, shape, reward, fits }: PictureOf<"patternCheck">): ReactNode {
  const t = useTranslations("hints.picture");
  const scoreColour = fits === null ? "fill-ink" : "fill-white";
  return (
    <Canvas label={`${useShapeLabel(shape)} ${t("yourDice", { faces: dice.join(", ") })}`}>
      <ShapeRow shape={shape} x={2} y={20} pitch={41} />
      <Label x={102} y={75} size={26} className={fits === false ? "fill-alert" : "fill-muted"}>
        {fits === null ? "?" : fits ? "=" : "≠"}
      </Label>
      {dice.map((face, position) => (
        <DieAt key={position} x={2 + position * 41} y={93} size={37} face={face} />
      ))}
      <Outcome y={40} fits chosen={fits}>
        {"points" in reward ? (
          <Label x={77} y={0} size={32} className={scoreColour}>
            {reward.points}
          </Label>
        ) : (
          <>
            {range(reward.addDice).map((index) => (
              <rect
                key={index}
                x={78.5 + (index - reward.addDice / 2) * 14}
                y={-19}
                width={11}
                height={11}
                rx={2.5}
                className="fill-sky-soft stroke-ink"
              />
            ))}
            <Label x={77} y={9} size={34}>
              +
            </Label>
          </>
        )}
      </Outcome>
      <Outcome y={110} fits={false} chosen={fits}>
        <Label x={77} y={0} size={32} className={scoreColour}>
          0
        </Label>
      </Outcome>
    </Canvas>
  );
}
