import { ArrowLeftRight, ArrowUpRight, Check, Search, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Cue } from "@/lib/tutor/hints/types";
import { sum } from "@/lib/tutor/question";
import { Canvas, DieAt, Hand, Label, MIDDLE, range, type PictureOf } from "./canvas";
import { BLUE, Cell, colourOf, TargetBoxes, YELLOW } from "./counters";
import { added, Sentence, type Term } from "./sentence";
import { ShapeRow, useShapeLabel } from "./shape-row";

const EMPTY_DIE: Term = { emptyDie: true };

export function Compare({ faces, highestFace, target }: PictureOf<"compare">): ReactNode {
  const t = useTranslations("hints.picture");
  const dice = faces.map((die, index) => ({ die, highestFace, className: colourOf(index).die }));
  return (
    <Canvas label={t("compare", { faces: faces.join(" + "), sum: sum(faces), target })}>
      <Sentence y={30} size={50} terms={[...added(dice), "=", { number: sum(faces) }, "≠", { target }]} />
      <TargetBoxes faces={faces} target={target} y={Math.max(target, sum(faces)) > 20 ? 66 : 82} />
    </Canvas>
  );
}

export function Wanted({ dice, target }: PictureOf<"wanted">): ReactNode {
  const t = useTranslations("hints.picture");
  const terms = { one: [EMPTY_DIE], two: [EMPTY_DIE, EMPTY_DIE], some: [EMPTY_DIE, EMPTY_DIE, "…"] }[dice];
  return (
    <Canvas label={t("wanted", { dice, target })}>
      <Search x={6} y={14} size={38} className="text-sky" />
      <Sentence x={MIDDLE + 22} y={33} size={50} room={270} terms={[...added(terms), "=", { target }]} />
      <TargetBoxes faces={[]} target={target} y={82} />
    </Canvas>
  );
}

/** Each is drawn around the origin, within 200 by 130. */
const CUES: Record<Cue, ReactNode> = {
  // The die is blank, because a child who cannot read would take any pips for the question.
  count: (
    <>
      <Search x={-104} y={-28} size={48} className="text-sky" />
      <Sentence x={26} y={-4} size={56} terms={[EMPTY_DIE, "=", { answer: null }]} />
      <Hand x={-18} y={4} pulses={false} />
    </>
  ),
  join: <Sentence x={0} y={0} size={48} terms={[EMPTY_DIE, "+", EMPTY_DIE, "=", { answer: null }]} />,
  everyDie: (
    <>
      <Sentence x={0} y={-14} size={48} terms={added([EMPTY_DIE, EMPTY_DIE, EMPTY_DIE])} />
      {[-77, 0].map((x) => (
        <Check key={x} x={x - 16} y={-30} size={32} strokeWidth={3} className="text-good" />
      ))}
      <Hand x={77} y={0} pulses={false} />
    </>
  ),
  digitOrder: (
    <>
      <Sentence x={0} y={-22} size={56} terms={[{ answer: null }, { answer: null }]} />
      <ArrowLeftRight x={-24} y={12} size={48} className="text-sky" />
    </>
  ),
  tens: (
    <>
      {range(10).map((index) => (
        <Cell
          key={index}
          x={-95 + (index % 5) * 26}
          y={-26 + Math.floor(index / 5) * 26}
          size={26}
          dot={BLUE}
        />
      ))}
      <Search x={45} y={-26} size={54} className="text-sky" />
    </>
  ),
  ones: (
    <>
      {range(3).map((index) => (
        <rect key={index} x={-80 + index * 28} y={-10} width={20} height={20} className={YELLOW.dot} />
      ))}
      <Search x={15} y={-26} size={54} className="text-sky" />
    </>
  ),
  // These have bars and plain lines in place of dots, so that there is nothing to count by mistake.
  takeAway: (
    <>
      <rect
        x={-96}
        y={4}
        width={170}
        height={46}
        rx={8}
        strokeWidth={2}
        strokeDasharray="6 4"
        className="fill-white stroke-edge"
      />
      <rect x={-96} y={4} width={104} height={46} rx={8} className="fill-sky" />
      <Label x={-44} y={27} size={32} className="fill-white">
        ?
      </Label>
      <g transform="translate(34 -56) rotate(12)">
        <rect width={62} height={42} rx={8} strokeWidth={2} className="fill-sky-soft stroke-sky" />
        <path d="M17 21h28" strokeWidth={6} strokeLinecap="round" className="stroke-alert" />
      </g>
      <ArrowUpRight x={22} y={-8} size={44} strokeWidth={2.5} className="text-alert" />
    </>
  ),
  apart: (
    <>
      <rect x={-96} y={-50} width={192} height={42} rx={8} className="fill-sky" />
      <rect x={-96} y={4} width={80} height={42} rx={8} className={YELLOW.dot} />
      <path
        d="M-10 25H96M0 16l-10 9l10 9M86 16l10 9l-10 9"
        fill="none"
        strokeWidth={3}
        strokeLinecap="round"
        className="stroke-ink"
      />
      <Sentence x={43} y={25} size={42} terms={[{ answer: null }]} />
    </>
  ),
  groups: (
    <>
      <Sentence x={0} y={-34} size={46} terms={[EMPTY_DIE, "×", EMPTY_DIE, "=", { answer: null }]} />
      {[-72, -16, 72].map((x) => (
        <g key={x}>
          <circle cx={x} cy={30} r={24} strokeWidth={2} className="fill-white stroke-edge" />
          <path d={`M${x - 15} 40q15 -44 30 0z`} className="fill-sky" />
        </g>
      ))}
      <Label x={28} y={24} size={30} className="fill-muted">
        …
      </Label>
    </>
  ),
  zero: (
    <>
      <Sentence x={-68} y={0} size={60} terms={[{ number: 0 }, "="]} />
      {range(10).map((index) => (
        <Cell key={index} x={-28 + (index % 5) * 25} y={-25 + Math.floor(index / 5) * 25} size={25} />
      ))}
    </>
  ),
};

/** Shows the child's wrong answer beside the picture. */
function Tried({ tried }: { tried: number }): ReactNode {
  return (
    <>
      <rect x={6} y={45} width={76} height={60} rx={14} strokeWidth={2} className="fill-white stroke-line" />
      <Label x={44} y={75} size={32} className="fill-muted">
        {tried}
      </Label>
      <circle cx={78} cy={47} r={13} className="fill-alert" />
      <X x={69} y={38} size={18} strokeWidth={3.5} className="text-white" />
    </>
  );
}

function BesideTried({
  tried,
  label,
  children,
}: {
  tried: number | null;
  label: string;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations("hints.picture");
  return (
    <Canvas label={tried === null ? label : `${t("tried", { tried })} ${label}`}>
      {tried !== null && <Tried tried={tried} />}
      <g transform={`translate(${tried === null ? MIDDLE : 216} 75)`}>{children}</g>
    </Canvas>
  );
}

export function CuePicture({ cue, tried }: PictureOf<"cue">): ReactNode {
  const t = useTranslations("hints.picture.cue");
  return (
    <BesideTried tried={tried} label={t(cue)}>
      {CUES[cue]}
    </BesideTried>
  );
}

export function Missing({ target, tried }: PictureOf<"missing">): ReactNode {
  const t = useTranslations("hints.picture");
  return (
    <BesideTried tried={tried} label={t("missing", { target })}>
      <Sentence x={0} y={0} size={50} terms={[EMPTY_DIE, "+", { answer: null }, "=", { target }]} />
    </BesideTried>
  );
}

export function ShapePicture({ shape, tried }: PictureOf<"shape">): ReactNode {
  return (
    <BesideTried tried={tried} label={useShapeLabel(shape)}>
      {shape.type === "face" ? (
        <>
          <Search x={-78} y={-28} size={56} className="text-sky" />
          <DieAt x={-8} y={-40} size={80} face={shape.face} className="fill-sky-soft" />
        </>
      ) : (
        <>
          <Search x={-22} y={-56} size={44} className="text-sky" />
          <ShapeRow shape={shape} x={-108} y={0} pitch={44} />
        </>
      )}
    </BesideTried>
  );
}
