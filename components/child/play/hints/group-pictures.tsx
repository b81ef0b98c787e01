import { ArrowRight, Ban, Check } from "lucide-react";
import { useContext, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { facesAt, sum } from "@/lib/tutor/question";
import { Canvas, centred, DieAt, PictureContext, RowHand, Tap, type PictureOf } from "./canvas";
import { colourOf, TargetBoxes, YELLOW } from "./counters";
import { added, Sentence } from "./sentence";

const PITCH = 55;
const SIZE = 49;

export function FillTarget({
  dice,
  highestFace,
  target,
  pairsOnly,
  chosen: lastTried,
}: PictureOf<"fillTarget">): ReactNode {
  const t = useTranslations("hints.picture");
  const { announce, chosen, choose } = useContext(PictureContext);
  const [own, setOwn] = useState(lastTried);
  const positions = chosen ?? own;
  const [touched, setTouched] = useState(false);
  const faces = facesAt(dice, positions);

  function toggle(position: number): void {
    // With no room for another die, the new one takes the place of the last.
    const noRoom = sum(faces) > target || (pairsOnly && positions.length >= 2);
    const after = positions.includes(position)
      ? positions.filter((other) => other !== position)
      : [...(noRoom ? positions.slice(0, -1) : positions), position];
    const empty = target - sum(facesAt(dice, after));
    setOwn(after);
    choose?.(after);
    setTouched(true);
    announce(
      empty === 0 ? t("boxesFull") : t(empty > 0 ? "boxesEmpty" : "boxesOver", { count: Math.abs(empty) }),
    );
  }

  return (
    <Canvas label={t("fillTarget", { target })} interactive>
      <TargetBoxes faces={faces} target={target} y={Math.max(target, sum(faces)) > 20 ? 66 : 82} />
      {sum(faces) === target && (!pairsOnly || faces.length === 2) && (
        <Check x={9} y={118} size={30} strokeWidth={3.5} className="text-good" />
      )}
      {dice.map((face, position) => {
        const order = positions.indexOf(position);
        const left = centred(position, dice.length, PITCH);
        const look = order < 0 ? { y: 3 } : { y: 12, className: colourOf(order).die };
        return (
          <g key={position}>
            <DieAt x={left + 3} size={SIZE} face={face} highestFace={highestFace} {...look} />
            <Tap
              x={left + 1}
              y={1}
              width={PITCH - 2}
              height={62}
              label={t("tryDie", { number: position + 1, face })}
              pressed={order >= 0}
              onTap={() => toggle(position)}
            />
          </g>
        );
      })}
      {!touched && <RowHand count={dice.length} pitch={PITCH} y={50} />}
    </Canvas>
  );
}

export function Group({ dice, highestFace, positions, target }: PictureOf<"group">): ReactNode {
  const t = useTranslations("hints.picture");
  const faces = facesAt(dice, positions);
  const numbers = positions.map((position) => position + 1).join(", ");
  return (
    <Canvas label={t("group", { count: faces.length, numbers, faces: faces.join(" + "), target })}>
      {dice.map((face, position) => {
        const left = centred(position, dice.length, PITCH) + 3;
        const taken = positions.includes(position);
        return (
          <g key={position} opacity={taken ? 1 : 0.3}>
            <DieAt
              x={left}
              y={3}
              size={SIZE}
              face={face}
              highestFace={highestFace}
              className={taken ? YELLOW.die : ""}
            />
            {taken && (
              <Check x={left + SIZE / 2 - 14} y={56} size={28} strokeWidth={3.5} className="text-good" />
            )}
          </g>
        );
      })}
      <Sentence y={120} size={48} terms={[...added(faces.map((number) => ({ number }))), "=", { target }]} />
    </Canvas>
  );
}

export function NoGroup({ nearest, highestFace, target }: PictureOf<"noGroup">): ReactNode {
  const t = useTranslations("hints.picture");
  const tries = nearest.map((faces) => t("compare", { faces: faces.join(" + "), sum: sum(faces), target }));
  return (
    <Canvas label={[t("noGroup", { target }), ...tries].join(" ")}>
      {nearest.map((faces, index) => (
        <Sentence
          key={index}
          x={126}
          y={75 + (index - (nearest.length - 1) / 2) * 64}
          size={44}
          room={248}
          terms={[
            ...added(faces.map((die) => ({ die, highestFace }))),
            "=",
            { number: sum(faces) },
            "≠",
            { target },
          ]}
        />
      ))}
      <ArrowRight x={254} y={65} size={20} className="text-muted" />
      <Ban x={276} y={49} size={52} className="text-plum" />
    </Canvas>
  );
}
