import { Heart, Star } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Shape } from "@/lib/tutor/hints/types";
import { DieAt, range } from "./canvas";

const SHAPE_DICE = 5;

export function useShapeLabel(shape: Shape): string {
  const t = useTranslations("hints.picture.shape");
  if (shape.type === "face") return t("face", { face: shape.face });
  if (shape.type === "alike") return t("alike", { first: shape.sizes[0] ?? 0, second: shape.sizes[1] ?? 0 });
  const faces = range(SHAPE_DICE).map((index) => shape.from + index);
  return t("run", { faces: faces.join(", ") });
}

interface Props {
  shape: Shape;
  x: number;
  y: number;
  pitch: number;
}

/** What a category looks for, five dice wide. Stars and hearts stand for "any number", so that no number is suggested. */
export function ShapeRow({ shape, x, y, pitch }: Props): ReactNode {
  const size = pitch - 4;
  if (shape.type === "face")
    return <DieAt x={x + 2 * pitch} y={y} size={size} face={shape.face} className="fill-sky-soft" />;
  return range(SHAPE_DICE).map((index) => {
    const left = x + index * pitch;
    if (shape.type === "run")
      return (
        <DieAt key={index} x={left} y={y} size={size} face={shape.from + index} className="fill-sky-soft" />
      );
    const [stars = 0, hearts = 0] = shape.sizes;
    const box = { x: left + 1, y: y + 1, width: size - 2, height: size - 2, rx: size / 5, strokeWidth: 1.5 };
    const icon = { x: left + size * 0.2, y: y + size * 0.2, size: size * 0.6 };
    if (index >= stars + hearts)
      return <rect key={index} {...box} strokeDasharray="5 4" className="fill-white stroke-edge" />;
    return (
      <g key={index}>
        <rect {...box} className="fill-sky-soft stroke-ink" />
        {index < stars ? (
          <Star {...icon} className="fill-sky text-sky" />
        ) : (
          <Heart {...icon} className="fill-plum text-plum" />
        )}
      </g>
    );
  });
}
