import type { ReactNode } from "react";
import { cardClass } from "@/components/ui/card";
import { Logo } from "@/components/ui/logo";

interface Props {
  title: string;
  about?: string;
  /** Under the card. */
  footer?: ReactNode;
  children?: ReactNode;
}

export function TeacherFrame({ title, about, footer, children }: Props): ReactNode {
  return (
    <main className="mx-auto flex min-h-[calc(100dvh-var(--banner))] max-w-md flex-col justify-center gap-4 p-4">
      <Logo className="self-center text-2xl" />
      <div className={`${cardClass} flex flex-col gap-4 p-5 sm:p-6`}>
        <div>
          <h1 className="text-2xl font-semibold">{title}</h1>
          {about && <p className="mt-1 text-muted">{about}</p>}
        </div>
        {children}
      </div>
      {footer}
    </main>
  );
}
