import type { ReactNode } from "react";
import { Logo } from "@/components/ui/logo";
import { QrCode } from "@/components/ui/qr-code";
import type { StudentCard } from "@/lib/server/accounts/cards";
import type { Translate } from "@/lib/server/platform/messages";
import { Picture } from "@/components/child/sign-in/picture";

interface Props {
  card: StudentCard;
  classCode: string;
  address: string;
  /** In the child's language. */
  t: Translate;
}

/** 90 by 58 mm on paper: two across and four down fit both Letter and A4. */
export function SignInCard({ card, classCode, address, t }: Props): ReactNode {
  return (
    <div
      lang={card.locale}
      className="flex min-h-[58mm] w-[90mm] max-w-full break-inside-avoid flex-col justify-between border border-dashed border-edge bg-white p-[3mm] text-[8pt] leading-tight"
    >
      <div className="flex items-start justify-between gap-2">
        <p
          className={`min-w-0 font-semibold wrap-anywhere ${card.name.length > 18 ? "text-[11pt]" : "text-[17pt]"}`}
        >
          {card.name}
        </p>
        <Logo className="shrink-0 text-[9pt]" />
      </div>
      <div className="flex gap-[3mm]">
        <div className="w-[36mm] shrink-0 text-center">
          <QrCode text={card.link} label={t("card.qr", { name: card.name })} />
          {t("card.scan")}
        </div>
        <div className="flex min-w-0 grow flex-col justify-between pt-[1.5mm]">
          <p>
            {t("card.orType")}
            <strong className="block font-semibold wrap-anywhere">{address.replace("http://", "")}</strong>
          </p>
          <p>
            {t("card.code")}
            <strong className="block text-[14pt] font-semibold tracking-widest">{classCode}</strong>
          </p>
          <div>
            {t("card.pictures")}
            <div className="flex gap-[1.5mm]">
              {card.pictures.map((name) => (
                <Picture key={name} name={name} label={t(`pictures.${name}`)} className="w-[13mm] min-w-0" />
              ))}
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}
