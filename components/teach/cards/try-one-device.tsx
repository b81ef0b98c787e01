import type { ReactNode } from "react";
import { ConnectionHelp } from "@/components/teach/classes/connection-help";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { QrCode } from "@/components/ui/qr-code";

interface Props {
  address: string;
  link: string;
  /** No cards have been printed for this address yet. */
  isNew: boolean;
  advice: string[];
}

export function TryOneDevice({ address, link, isNew, advice }: Props): ReactNode {
  const onlyHere = /^(localhost|127\..*|\[::1\])$/.test(new URL(address).hostname);
  return (
    <Card title="Try one student device" className={`print:hidden ${isNew ? "max-lg:order-first" : ""}`}>
      <div className="flex flex-col gap-3">
        <Notice tone="warning">
          {onlyHere &&
            "Only this computer can reach Pipsum. Connect it to the school's network and start Pipsum again before you print."}
        </Notice>
        <p>
          Before you print, scan this with a student&apos;s device, or open{" "}
          <strong className="font-semibold wrap-anywhere">{address}</strong> on it.
        </p>
        <QrCode text={link} label="QR code that opens this class's names" className="w-36 self-center" />
        <p>If Pipsum opens there, you are ready.</p>
        <ConnectionHelp advice={advice} />
      </div>
    </Card>
  );
}
