"use client";

import clsx from "clsx";
import { Check } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { PICTURES, PICTURES_EACH, type PictureName } from "@/lib/engine/pictures";
import { Picture } from "./picture";

interface Props {
  /** Called on the third picture. The pad clears itself once this has settled. */
  onComplete: (pictures: PictureName[]) => unknown;
}

/** Needs the `pictures` group of messages. A second tap unselects a picture. They are a password, so none is spoken. */
export function PicturePad({ onComplete }: Props): ReactNode {
  const t = useTranslations("pictures");
  const [picked, setPicked] = useState<PictureName[]>([]);

  async function tap(name: PictureName): Promise<void> {
    if (picked.length === PICTURES_EACH) return;
    if (picked.includes(name)) return setPicked(picked.filter((other) => other !== name));
    const pictures = [...picked, name];
    setPicked(pictures);
    if (pictures.length < PICTURES_EACH) return;
    try {
      await onComplete(pictures);
    } finally {
      setPicked([]);
    }
  }

  return (
    <div className="mx-auto flex w-full max-w-[min(36rem,72dvh)] min-w-64 flex-col items-center gap-3 sideways:max-w-md sideways:gap-2">
      <div role="status" className="flex gap-3">
        <span className="sr-only">{t("picked", { count: picked.length })}</span>
        {Array.from({ length: PICTURES_EACH }, (_, slot) => (
          <span
            key={slot}
            className={clsx("size-6 rounded-full border-2 border-brand", slot < picked.length && "bg-brand")}
          />
        ))}
      </div>
      <div className="grid w-full grid-cols-4 gap-2 sm:gap-3 sideways:grid-cols-6 sideways:gap-2">
        {PICTURES.map((name) => (
          <button
            key={name}
            type="button"
            aria-label={t(name)}
            aria-pressed={picked.includes(name)}
            onClick={() => void tap(name)}
            className="relative grid aspect-square place-items-center rounded-2xl border-2 border-line bg-white shadow-card hover:border-brand aria-pressed:border-brand aria-pressed:bg-brand-soft"
          >
            <Picture name={name} className="size-3/4" />
            {picked.includes(name) && (
              <Check
                aria-hidden
                className="absolute -top-1.5 -right-1.5 size-7 rounded-full bg-brand p-1 text-white"
              />
            )}
          </button>
        ))}
      </div>
    </div>
  );
}
