// Compares the inline codes of TMX and XLIFF, which are not in the texts.
import type { Entry } from "./entry.js";
import { findMisnested, withoutAttributes } from "./syntax/markup.js";

type Codes = NonNullable<Entry["placeholders"]>;

/** A code may move to another segment of its unit, and recur in each branch of a plural. */
export function compareCodes(
  codes: Codes,
  hasBranches: boolean,
): { lacks: string[]; adds: string[] } {
  function surplusOf(side: "source" | "target", other: "source" | "target"): string[] {
    const own = surplus(codes[side], codes[other], hasBranches);
    const inUnit = codes.unit ? surplus(codes.unit[side], codes.unit[other], hasBranches) : own;
    return own.filter((code) => inUnit.includes(code));
  }
  return { lacks: surplusOf("source", "target"), adds: surplusOf("target", "source") };
}

export function findMisnestedCode(codes: Codes): string | undefined {
  const { source, target } = codes.unit ?? codes;
  const misnested = (side: readonly string[]) => findMisnested(side.map(withoutAttributes));
  return codes.target.length === 0 || misnested(source) ? undefined : misnested(target);
}

/** What `a` has more often than `b`, or has at all where `b` does not. */
function surplus(a: readonly string[], b: readonly string[], mayRecur: boolean): string[] {
  const spare = new Map<string, number>();
  for (const code of b.map(withoutAttributes)) spare.set(code, (spare.get(code) ?? 0) + 1);
  return a.map(withoutAttributes).filter((code) => {
    const count = spare.get(code) ?? 0;
    if (!mayRecur) spare.set(code, count - 1);
    return count <= 0;
  });
}
