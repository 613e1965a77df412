// What every message syntax gives the rules, whatever its runtime.

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Something that a translation has to carry over. */
export interface Field extends Span {
  /** Shared by all the ways to write it: `%s` and `%1$s` are both `%1`. */
  readonly name: string;
  /** What the value has to be, where the runtime cares. */
  readonly type?: string;
  /**
   * A field with no role prints an argument.
   * - `consumed`: it does, and the runtime fails if the argument is left over.
   * - `selector`: it only picks a branch.
   * - `reference`: it prints another message of the file.
   * - `shared`: it prints a message that may be in another file.
   * - `declared`: each language has to define it beside the message.
   * - `tag`: markup.
   */
  readonly role?: "consumed" | "selector" | "reference" | "shared" | "declared" | "tag";
  /** Only its look says that it is one. */
  readonly isGuessed?: boolean;
}

export interface Branch extends Span {
  /** A select's value, a CLDR category, or `=1` for an exact count. */
  readonly key: string;
}

/** A plural or a select within a message. */
export interface Choice {
  /** The name of the field that decides. */
  readonly argument: string;
  /** In a `listed` plural, the app's own rule picks a branch by its position. */
  readonly kind: "cardinal" | "ordinal" | "listed" | "select";
  readonly branches: readonly Branch[];
  /** The one of them that is shown when no other fits. */
  readonly fallback: Branch;
}

export interface Reading {
  /** The text with spaces in place of the syntax, so that offsets hold. */
  readonly rest: string;
  readonly fields: readonly Field[];
  readonly choices?: readonly Choice[];
  /** Why the runtime would refuse or garble it, to follow "The translation". */
  readonly error?: string;
}

export interface Syntax {
  /** Matches a source that plainly uses it. Without one, the runtime reads every message so. */
  readonly sign?: RegExp;
  /** Matches a translation that plainly uses it, even though its source does not. */
  readonly signInTarget?: RegExp;
  /** Plain text may look like its fields. */
  readonly isAmbiguous?: boolean;
  read(text: string): Reading;
}

export function spanOf({ 0: written, index }: RegExpExecArray): Span {
  return { start: index, end: index + written.length };
}

/** Spans may overlap. */
export function blank(text: string, spans: readonly Span[]): string {
  let result = "";
  for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
    if (end > result.length) result = (result + text.slice(result.length, start)).padEnd(end);
  }
  return result + text.slice(result.length);
}

/** The reverse of `blank`. */
export function blankAllBut(text: string, spans: readonly Span[]): string {
  let result = "";
  for (const { start, end } of spans) result = result.padEnd(start) + text.slice(start, end);
  return result.padEnd(text.length);
}

export function refuse(text: string, error: string): Reading {
  return { rest: text, fields: [], error };
}

/** Reads a syntax that one pattern describes. A match with no field, such as an escape, is only blanked. */
export function scan(
  text: string,
  pattern: RegExp,
  fieldOf: (match: RegExpExecArray) => Omit<Field, keyof Span> | undefined,
): Reading {
  const matches = [...text.matchAll(pattern)];
  const fields = matches.flatMap((match) => {
    const field = fieldOf(match);
    return field ? { ...field, ...spanOf(match) } : [];
  });
  return { rest: blank(text, matches.map(spanOf)), fields };
}
