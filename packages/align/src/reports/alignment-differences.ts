// What differs in meaning between the two sides of a row of the alignment page.
import { escapeXml, isolated } from "@clsts/formats/internal";
import { type Difference, differences, type EncodedText, isContradiction } from "@clsts/scorers";
import type { Token } from "@clsts/text";

/** For each marked token of a side, the difference that it is part of. */
export type Marks = Map<number, Difference>;

export interface RowDifferences {
  /** The source's and the target's. */
  readonly marks: readonly Marks[];
  /** The same in words, or nothing. */
  readonly html: string;
}

export const NO_DIFFERENCES: RowDifferences = { marks: [new Map(), new Map()], html: "" };

export function differencesIn(source: EncodedText, target: EncodedText): RowDifferences {
  const found = differences(source, target);
  if (found.length === 0) return NO_DIFFERENCES;
  return {
    marks: [marksOf(source.tokens, found, "source"), marksOf(target.tokens, found, "target")],
    html: `<ul class="differences">${found.map(listItem).join("")}</ul>`,
  };
}

/** Wraps a word that is HTML already. */
export function marked(html: string, difference?: Difference): string {
  if (!difference) return html;
  return `<mark${classOf(difference)} title="${escapeXml(difference.kind)}">${html}</mark>`;
}

/** Contradictions come first, so a word that is part of two differences is marked for the graver. */
function marksOf(
  tokens: readonly Token[],
  found: readonly Difference[],
  side: "source" | "target",
): Marks {
  const marks: Marks = new Map();
  for (const [position, { start, end }] of tokens.entries()) {
    const own = found.find(
      ({ [side]: words }) => words && words.start <= start && end <= words.end,
    );
    if (own) marks.set(position, own);
  }
  return marks;
}

function listItem(difference: Difference): string {
  const { kind, source, target } = difference;
  const words = [source, target].flatMap((side) => (side ? isolated(side.text) : []));
  return `<li><mark${classOf(difference)}>${kind}</mark> ${words.join(" ≠ ")}</li>`;
}

function classOf(difference: Difference): string {
  return isContradiction(difference) ? ' class="contradiction"' : "";
}
