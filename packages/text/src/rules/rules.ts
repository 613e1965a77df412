import { CUTS, type CutName } from "./cuts.js";
import { FOLDS, type FoldName } from "./folds.js";

/** What a name means never changes within a version, because packs store words folded by it. */
export const RULES_VERSION = 1;

/** How a pack reads text, beyond what `fold` and `tokenize` do in every language. */
export interface TextRules {
  readonly version: number;
  /** Spellings that make no difference, applied in this order. */
  readonly fold: readonly FoldName[];
  /** How words are found. Without it they are those of `tokenize`. */
  readonly cut?: CutName;
  /** Each character of `from` is read as the one at its place in `to`, after the folds. */
  readonly characters?: { readonly from: string; readonly to: string };
}

/** What is malformed about would-be rules, if anything. Names may still be unknown. */
export function rulesProblem(rules: unknown): string | undefined {
  const { version, fold, cut, characters }: Record<string, unknown> = Object(rules);
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    return '"rules.version" must be a whole number from 1';
  }
  // A later version may have another shape.
  if (version > RULES_VERSION) return undefined;
  if (!Array.isArray(fold) || !fold.every(isString) || new Set(fold).size < fold.length) {
    return '"rules.fold" must be a list of distinct names';
  }
  if (cut !== undefined && !isString(cut)) return '"rules.cut" must be a name';
  if (characters === undefined) return undefined;
  const { from, to }: Record<string, unknown> = Object(characters);
  if (isString(from) && isString(to) && [...from].length === [...to].length) return undefined;
  return '"rules.characters" must have a "from" and a "to" of as many characters';
}

/** The first thing in well-formed rules that this release cannot follow, if any. */
export function unknownRule({ version, fold, cut }: TextRules): string | undefined {
  if (version > RULES_VERSION) return `version ${version} of the text rules`;
  const unknownFold = fold.find((name) => !Object.hasOwn(FOLDS, name));
  if (unknownFold !== undefined) return `the folding rule ${JSON.stringify(unknownFold)}`;
  if (cut === undefined || Object.hasOwn(CUTS, cut)) return undefined;
  return `the cutting rule ${JSON.stringify(cut)}`;
}

function isString(value: unknown): value is string {
  return typeof value === "string";
}
