import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { QrCode } from "@/components/ui/qr-code";

interface Props {
  address: string;
  link: string;
  /** No cards have been printed for this address yet. */
  isNew: boolean;
}

export function TryOneDevice({ address, link, isNew }: Props): ReactNode {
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
        <details>
          <summary className="py-1 font-medium text-brand">It does not open</summary>
          <ol className="mt-1 flex list-decimal flex-col gap-2 pl-5 text-sm">
            <li>Put the device on the same Wi-Fi as the computer that runs Pipsum, not a guest network.</li>
            <li>If that computer&apos;s firewall asks about Node.js, allow it. Turn off any VPN.</li>
            <li>
              Many school networks keep devices apart. Ask your technician to let students&apos; devices reach
              the address above, or to run Pipsum on a school server. A small router or hotspot of your own
              also works, with no internet.
            </li>
          </ol>
        </details>
      </div>
    </Card>
  );
}
