import clsx from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";

const inputClass = "min-h-11 w-full rounded-xl border border-edge bg-white px-3 py-2 text-ink";

interface Labelled {
  label: ReactNode;
  help?: ReactNode;
  className?: string;
}

interface Wiring {
  id: string;
  "aria-describedby"?: string;
  className: string;
}

function Field({
  label,
  help,
  className,
  children,
}: Labelled & { children: (wiring: Wiring) => ReactNode }): ReactNode {
  const id = useId();
  const helpId = help ? `${id}-help` : undefined;
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1", className)}>
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      {children({ id, "aria-describedby": helpId, className: inputClass })}
      {help && (
        <p id={helpId} className="text-sm text-muted">
          {help}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  help,
  className,
  ...props
}: Labelled & ComponentProps<"input">): ReactNode {
  return <Field {...{ label, help, className }}>{(wiring) => <input {...wiring} {...props} />}</Field>;
}

export function TextArea({
  label,
  help,
  className,
  ...props
}: Labelled & ComponentProps<"textarea">): ReactNode {
  return <Field {...{ label, help, className }}>{(wiring) => <textarea {...wiring} {...props} />}</Field>;
}

export function Select({ label, help, className, ...props }: Labelled & ComponentProps<"select">): ReactNode {
  return <Field {...{ label, help, className }}>{(wiring) => <select {...wiring} {...props} />}</Field>;
}

/** A checkbox, or with `type="radio"` a radio button. */
export function Check({ label, help, className, ...props }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <label className={clsx("flex cursor-pointer items-start gap-2.5 py-1.5", className)}>
      <input type="checkbox" className="size-6 shrink-0 accent-brand" {...props} />
      <span className="min-w-0">
        {label}
        {help && <span className="block text-sm text-muted">{help}</span>}
      </span>
    </label>
  );
}
