const TINTS = ["bg-brand-soft", "bg-sun-soft", "bg-sky-soft", "bg-plum-soft", "bg-alert-soft"];

/** By first letter, which is what a child who cannot read yet looks for. */
export const tintOf = (name: string): string | undefined => TINTS[(name.codePointAt(0) ?? 0) % TINTS.length];
