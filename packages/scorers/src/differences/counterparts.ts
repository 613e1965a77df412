// What each word has on the other side. The links of a score are blind to order, so the "of" of a
// dropped phrase may take the partner of another "of". Here neighbours decide such ties.
import { assign } from "@clsts/assignment";
import { type Matrix, transpose } from "@clsts/kernels";
import type { EncodedText, Word } from "../encoder.js";
import type { LinkedPair } from "../pairing/linked-pair.js";
import type { Finding, Span } from "./difference.js";

/** A link this close is trusted to show where its neighbours belong. */
const ANCHOR = 0.5;
/** How many words away a word still counts as a neighbour. */
const REACH = 2;
/** Enough to break a tie in favour of the nearer word, and no more. */
const DISTANCE_COST = 0.001;

/** One word, and what stands for it in the other text. */
export interface Counterpart {
  readonly word: Word;
  /** Its similarity to its own partner, or 0 without one. */
  readonly linked: number;
  /** To a neighbour's partner, which covers both if it is a compound. */
  readonly shared: number;
  /** To the closest word of all. */
  readonly closest: number;
  /** Where the trusted links before and after it point, in the other text. */
  readonly before: number;
  readonly after: number;
}

export interface Side {
  readonly name: "source" | "target";
  readonly text: EncodedText;
  readonly counterparts: readonly Counterpart[];
}

export function sidesOf(pair: LinkedPair): [source: Side, target: Side] {
  const { source, target, similarities } = pair;
  const targetOf = assign(inContext(similarities), { maximize: true }).columnOfRow;
  const sourceOf = new Int32Array(similarities.columns).fill(-1);
  for (const [row, column] of targetOf.entries()) if (column >= 0) sourceOf[column] = row;
  return [
    { name: "source", text: source, counterparts: describe(source, similarities, targetOf) },
    {
      name: "target",
      text: target,
      counterparts: describe(target, transpose(similarities), sourceOf),
    },
  ];
}

/** Whether a word belongs where `span` stands in the other text: 0, 1, or ½ by one anchor alone. */
export function nearness({ before, after }: Counterpart, { first, last }: Span): number {
  const isNear = (place: number) => place >= first - REACH && place <= last + REACH;
  return (Number(isNear(before)) + Number(isNear(after))) / 2;
}

/** The positions of a side that these findings already account for. */
export function positionsIn(findings: readonly Finding[], { name }: Side): Set<number> {
  const positions = new Set<number>();
  for (const { [name]: span } of findings) {
    if (span) for (let at = span.first; at <= span.last; at++) positions.add(at);
  }
  return positions;
}

/** Each similarity, raised by those of the words on either side of the two. */
function inContext({ rows, columns, data }: Matrix): Matrix {
  const at = (row: number, column: number): number =>
    row < 0 || row >= rows || column < 0 || column >= columns
      ? 0
      : Math.max(0, data[row * columns + column]);
  const raised = new Float32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const inOrder = at(row - 1, column - 1) + at(row + 1, column + 1);
      const swapped = at(row - 1, column + 1) + at(row + 1, column - 1);
      const distance = Math.abs((row + 0.5) / rows - (column + 0.5) / columns);
      raised[row * columns + column] =
        at(row, column) * (1 + (inOrder + swapped) / 2) - DISTANCE_COST * distance;
    }
  }
  return { rows, columns, data: raised };
}

function describe(
  { words }: EncodedText,
  { columns, data }: Matrix,
  partners: Int32Array,
): Counterpart[] {
  const toPartnerOf = (row: number, owner: number): number =>
    partners[owner] >= 0 ? data[row * columns + partners[owner]] : 0;
  const anchors = words.flatMap((_, row) => (toPartnerOf(row, row) > ANCHOR ? [row] : []));
  let next = 0;
  return words.map((word, row) => {
    if (anchors[next] < row) next++;
    let shared = 0;
    for (let step = 1; step <= REACH; step++) {
      shared = Math.max(shared, toPartnerOf(row, row - step), toPartnerOf(row, row + step));
    }
    return {
      word,
      linked: toPartnerOf(row, row),
      shared,
      closest: Math.max(...data.subarray(row * columns, (row + 1) * columns)),
      before: partners[anchors[anchors[next] === row ? next : next - 1]] ?? -1,
      after: partners[anchors[next]] ?? columns,
    };
  });
}
