// In the shipped space a word is far from its opposite, so the two are among the words that are
// left with no good partner. The network judges those, and their places in the texts confirm it.
import type { Matrix } from "@clsts/kernels";
import type { Word } from "../../encoder.js";
import type { Finding } from "../difference.js";
import type { LinkedPair } from "../linked-pair.js";
import type { Traits } from "../traits.js";
import { opposition, type Polarity, polarityOf } from "./polarity.js";

/** Lighter words are articles and the like. */
const LEAST_WEIGHT = 10;
/** Two words that are linked this closely translate each other. */
const TRANSLATED = 0.65;
/** A link weaker than this is chance, and its words may belong with others. */
const STRAY = 0.35;
/** Below these log odds of the network, no context makes two words opposites. */
const LEAST_OPPOSITION = -2;
const CLEAR_OPPOSITION = 3;
const NEIGHBOURS = 3;

/** A logistic regression on DEMETR's tuning third, FLORES dev and interface strings. */
const EVIDENCE = {
  opposition: 0.54,
  linked: 0.99,
  links: -3.35,
  rival: -2.08,
  neighbours: 1.2,
  length: -0.85,
  weight: 1.6,
  known: 1.18,
  /** It makes the sum positive for one in fifty true translations of FLORES. */
  constant: -3.42,
};
const CERTAINTY_SLOPE = 0.7;

interface Candidate {
  readonly row: number;
  readonly column: number;
  readonly evidence: number;
}

/** Whether two words are opposites, whatever their context. Only the shipped space has any. */
export function areOpposites(a: Word, b: Word): boolean {
  const [first, second] = [polarityOf(a), polarityOf(b)];
  return first !== null && second !== null && opposition(first, second) > CLEAR_OPPOSITION;
}

/** The words of one text whose opposites stand in their places in the other, in source order. */
export function findOpposites(pair: LinkedPair): Finding<"opposite">[] {
  const { sourceTraits, targetTraits, targetOf } = pair;
  const { rows, columns } = pair.similarities;
  const targetLinks = new Array<number>(columns).fill(0);
  const candidates: Candidate[] = [];
  const strays: number[] = [];
  for (let row = 0; row < rows; row++) {
    const column = targetOf[row];
    const link = linkOf(pair, row);
    if (link < STRAY && isTelling(sourceTraits[row])) strays.push(row);
    if (column < 0) continue;
    targetLinks[column] = link;
    if (link < STRAY || link >= TRANSLATED) continue;
    if (isTelling(sourceTraits[row]) && isTelling(targetTraits[column])) {
      consider(candidates, pair, row, column, link);
    }
  }
  for (let column = 0; column < columns; column++) {
    if (targetLinks[column] >= STRAY || !isTelling(targetTraits[column])) continue;
    for (const row of strays) consider(candidates, pair, row, column, targetLinks[column]);
  }
  return candidates.length === 0 ? [] : chooseOneToOne(candidates).map(toFinding);
}

function linkOf({ similarities: { columns, data }, targetOf }: LinkedPair, row: number): number {
  return targetOf[row] < 0 ? 0 : data[row * columns + targetOf[row]];
}

function isTelling({ word }: Traits): boolean {
  return word.weight >= LEAST_WEIGHT;
}

function cachedPolarity(traits: Traits): Polarity | null {
  if (traits.polarity === undefined) traits.polarity = polarityOf(traits.word);
  return traits.polarity;
}

/** Adds two words to `candidates` if the evidence says that they are opposites here. */
function consider(
  candidates: Candidate[],
  pair: LinkedPair,
  row: number,
  column: number,
  targetLink: number,
): void {
  const first = cachedPolarity(pair.sourceTraits[row]);
  const second = cachedPolarity(pair.targetTraits[column]);
  const odds = first && second ? opposition(first, second) : -Infinity;
  if (odds < LEAST_OPPOSITION) return;
  const { source, target, similarities } = pair;
  const [own, other] = [source.words[row], target.words[column]];
  const evidence =
    EVIDENCE.opposition * odds +
    EVIDENCE.linked * Number(pair.targetOf[row] === column) +
    EVIDENCE.links * (linkOf(pair, row) + targetLink) +
    EVIDENCE.rival * rivalry(pair, row, column) +
    EVIDENCE.neighbours * agreementAround(similarities, row, column) +
    EVIDENCE.length * Math.log(similarities.rows + similarities.columns) +
    EVIDENCE.weight * Math.log(Math.min(own.weight, other.weight)) +
    EVIDENCE.known * Number(own.known && other.known) +
    EVIDENCE.constant;
  if (evidence > 0) candidates.push({ row, column, evidence });
}

/** The sum of each word's highest similarity with a word other than its supposed opposite. */
function rivalry(
  { source, target, similarities }: LinkedPair,
  row: number,
  column: number,
): number {
  const { rows, columns, data } = similarities;
  let ofSource = 0;
  let ofTarget = 0;
  for (let at = 0; at < columns; at++) {
    if (target.words[at] === target.words[column]) continue;
    ofSource = Math.max(ofSource, data[row * columns + at]);
  }
  for (let at = 0; at < rows; at++) {
    if (source.words[at] === source.words[row]) continue;
    ofTarget = Math.max(ofTarget, data[at * columns + column]);
  }
  return ofSource + ofTarget;
}

/** How well the words around one word match those around the other, the nearest counting most. */
function agreementAround({ rows, columns, data }: Matrix, row: number, column: number): number {
  const others = around(column, columns);
  const cells = around(row, rows).map((here) =>
    others.map((there) => {
      const distance = (Math.abs(here - row) + Math.abs(there - column)) / 2;
      return data[here * columns + there] / distance;
    }),
  );
  let sum = 0;
  for (const line of cells) sum += Math.max(0, ...line);
  for (const at of others.keys()) sum += Math.max(0, ...cells.map((line) => line[at]));
  return sum / 2;
}

function around(position: number, length: number): number[] {
  const positions: number[] = [];
  const last = Math.min(position + NEIGHBOURS, length - 1);
  for (let at = Math.max(position - NEIGHBOURS, 0); at <= last; at++) {
    if (at !== position) positions.push(at);
  }
  return positions;
}

function chooseOneToOne(candidates: Candidate[]): Candidate[] {
  const chosen: Candidate[] = [];
  for (const next of candidates.sort((a, b) => b.evidence - a.evidence)) {
    if (chosen.every(({ row, column }) => row !== next.row && column !== next.column)) {
      chosen.push(next);
    }
  }
  return chosen.sort((a, b) => a.row - b.row);
}

function toFinding({ row, column, evidence }: Candidate): Finding<"opposite"> {
  return {
    kind: "opposite",
    source: { first: row, last: row },
    target: { first: column, last: column },
    certainty: 1 / (1 + Math.exp(-CERTAINTY_SLOPE * evidence)),
  };
}
