"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { useEffect, useId, useRef, type ReactNode } from "react";

interface Props {
  title: ReactNode;
  closeLabel?: string;
  /** Widens while it holds a list, so that a whole class's names are in view. */
  roomy?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, closeLabel = "Close", roomy, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    // The browser gives focus back only to a dialog that is closed, not to one that is removed.
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, []);

  return (
    <dialog
      ref={dialog}
      onClose={onClose}
      aria-labelledby={titleId}
      className={clsx(
        "m-auto w-[min(36rem,calc(100vw-1.5rem))] rounded-3xl bg-white p-5 text-left text-ink shadow-card backdrop:bg-ink/40",
        roomy && "md:has-[ul]:w-[min(66rem,calc(100vw-3rem))]",
      )}
    >
      <div className="mb-3 flex items-center justify-between gap-3">
        <h2 id={titleId} className="text-xl font-semibold">
          {title}
        </h2>
        <button
          type="button"
          aria-label={closeLabel}
          onClick={onClose}
          className="grid size-12 shrink-0 place-items-center rounded-full hover:bg-sand"
        >
          <X aria-hidden />
        </button>
      </div>
      {children}
    </dialog>
  );
}
