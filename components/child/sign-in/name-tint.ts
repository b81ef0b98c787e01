const TINTS = ["bg-brand-soft", "bg-sun-soft", "bg-sky-soft", "bg-plum-soft", "bg-alert-soft"];

/** A name's colour follows its first letter, which is how a child who cannot read yet finds their name. */
export const tintOf = (name: string): string | undefined => TINTS[(name.codePointAt(0) ?? 0) % TINTS.length];
