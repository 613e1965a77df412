// The gain of a group: a linear model, fitted as a conditional random field to Text+Berg's
// development article and to FLORES dev sentences that were merged and dropped at random.
// The costs of a lone omission were then raised, which suited the TED and JRC tuning sets.
import type { PathModel, Shape } from "./best-path.js";
import { LONGEST_SIDE, type WordEvidence } from "./evidence.js";
import { lengthOf, type Outline } from "./outline.js";

interface Side {
  readonly outlines: readonly Outline[];
  readonly evidence: WordEvidence;
}

const WEIGHTS = {
  wordsAnywhere: 0.116,
  /** A sentence that its group does not explain is as often a free translation as a wrong one. */
  wordsAgainst: -0.186,
  wordsInOrder: 0.095,
  /** For each unit of the difference in length over its spread, after Gale and Church (1993). */
  lengthDifference: -0.69,
  differentEndings: -0.89,
  extraSentence: -3.2,
  extraOnBothSides: -1.24,
  joinAfterColon: 1.8,
  joinInBrackets: 2.14,
  omission: -2.5,
  omittedLogLength: -0.87,
  /** Headings, captions and page numbers are often on one side only. */
  omittedWithoutEnding: 1,
} as const;

const GAP = { open: 6.36, extend: 0.78 };
const LARGEST_GROUP = 7;
/** In characters. It keeps the shortest sentences from being judged too finely. */
const LENGTH_UNIT = 10;

/** `ratio` is of target to source characters. Word order is the costly part of the gain. */
export function groupModel(
  source: Side,
  target: Side,
  { ratio, wordOrder }: { ratio: number; wordOrder: boolean },
): PathModel {
  function sideGain(side: Side, start: number, count: number, from: number, others: number) {
    let gain = 0;
    let anywhere = 0;
    for (let at = start; at < start + count; at++) {
      const evidence = side.evidence.anywhere(at, from, others);
      anywhere += evidence;
      gain += WEIGHTS.wordsAnywhere * evidence + WEIGHTS.wordsAgainst * Math.min(0, evidence);
      if (at > start) gain += joinGain(side.outlines[at - 1]);
    }
    const inOrder = wordOrder ? side.evidence.inOrder(start, count, from, others) : anywhere;
    return gain + WEIGHTS.wordsInOrder * inOrder;
  }

  function gain(row: number, column: number, rows: number, columns: number): number {
    const sourceLength = lengthOf(source.outlines, row, rows);
    const targetLength = lengthOf(target.outlines, column, columns) / ratio;
    if (columns === 0) return omissionGain(source.outlines[row], sourceLength);
    if (rows === 0) return omissionGain(target.outlines[column], targetLength);
    if (!source.evidence.covers(row, rows, column, columns)) return Number.NEGATIVE_INFINITY;
    const spread = Math.sqrt(sourceLength + targetLength + LENGTH_UNIT);
    const endsAlike =
      source.outlines[row + rows - 1].ending === target.outlines[column + columns - 1].ending;
    return (
      sideGain(source, row, rows, column, columns) +
      sideGain(target, column, columns, row, rows) +
      (WEIGHTS.lengthDifference * Math.abs(sourceLength - targetLength)) / spread +
      WEIGHTS.extraOnBothSides * (Math.min(rows, columns) - 1) +
      (endsAlike ? 0 : WEIGHTS.differentEndings)
    );
  }

  return { shapes: allShapes(), gain, gap: GAP };
}

function joinGain({ ending, isOpen }: Outline): number {
  return (
    WEIGHTS.extraSentence +
    (ending === ":" || ending === ";" ? WEIGHTS.joinAfterColon : 0) +
    (isOpen ? WEIGHTS.joinInBrackets : 0)
  );
}

function omissionGain({ ending }: Outline, length: number): number {
  return (
    WEIGHTS.omission +
    WEIGHTS.omittedLogLength * Math.log1p(length / LENGTH_UNIT) +
    (ending === "" ? WEIGHTS.omittedWithoutEnding : 0)
  );
}

function allShapes(): Shape[] {
  const shapes: Shape[] = [
    [0, 1],
    [1, 0],
  ];
  for (let rows = 1; rows <= LONGEST_SIDE; rows++) {
    const most = Math.min(LONGEST_SIDE, LARGEST_GROUP - rows);
    for (let columns = 1; columns <= most; columns++) shapes.push([rows, columns]);
  }
  return shapes;
}
