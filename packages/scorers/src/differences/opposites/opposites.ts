// In the shipped space a word is far from its opposite, so the two are among the words that are
// left with no good partner. The network judges those, and their places in the texts confirm it.

import { dot } from "@clsts/kernels/internal";
import { MAXIMUM_WORDS } from "../../limits.js";
import type { LinkedPair } from "../../pairing/linked-pair.js";
import { likenessOf } from "../../table/spell.js";
import { wordTable } from "../../table/word-table.js";
import type { Finding } from "../difference.js";
import { AFFIX_SHAPE } from "../mark-bits.js";
import { grammarOf } from "../negation/grammar.js";
import {
  CERTAINTY_SLOPE,
  CLOSE_LINK,
  CLOSE_OPPOSITION,
  CLOSE_WORDS,
  FOR_KNOWN,
  FOR_LENGTH,
  FOR_LINKED,
  FOR_LINKS,
  FOR_NEIGHBOURS,
  FOR_OPPOSITION,
  FOR_RIVAL,
  FOR_WEIGHT,
  KINDRED,
  LEAST_OPPOSITION,
  LEAST_WEIGHT,
  NEIGHBOURS,
  PRIOR,
  REACH,
  SHARED_LETTERS,
  STRAY,
  TRANSLATED,
} from "./constants.js";
import { joinPhrasalVerbs } from "./phrasal-verbs.js";
import { opposition } from "./polarity.js";
import { haveOpposedPrefixes } from "./prefixes.js";

/** The evidence that opposed prefixes give. */
const SPELLED_OUT = 4;

/** A word's position among a text's words, which are `step` cells apart in the similarities. */
interface Place {
  readonly at: number;
  readonly length: number;
  readonly step: number;
}

interface Candidate {
  readonly row: number;
  readonly column: number;
  readonly evidence: number;
}

// These two lists serve every pair.
/** The similarity of each target word's link. */
const targetLinks = /* @__PURE__ */ new Float32Array(MAXIMUM_WORDS);
/** The positions of the source's stray words. */
const strays = /* @__PURE__ */ new Int32Array(MAXIMUM_WORDS);

/** The words of one text whose opposites stand in their places in the other, in source order. */
export function findOpposites(pair: LinkedPair): Finding<"opposite">[] {
  const joined = joinPhrasalVerbs(pair);
  const candidates = findCandidates(joined?.pair ?? pair);
  if (candidates.length === 0) return [];
  return chooseOneToOne(candidates).map(({ row, column, evidence }) => ({
    kind: "opposite",
    source: { first: row, last: joined?.source?.get(row) ?? row },
    target: { first: column, last: joined?.target?.get(column) ?? column },
    certainty: 1 / (1 + Math.exp(-CERTAINTY_SLOPE * evidence)),
  }));
}

/** Tries each loose link, and each stray word with those near its place in the other text. */
function findCandidates(pair: LinkedPair): Candidate[] {
  const { sourceEntries, targetEntries, targetOf } = pair;
  const { rows, columns } = pair.similarities;
  const table = wordTable();
  const { weights } = table;
  const isOneLanguage = pair.source.language === pair.target.language;
  const limit = limitOf(pair);
  for (let column = 0; column < columns; column++) targetLinks[column] = 0;
  const candidates: Candidate[] = [];
  let strayCount = 0;
  for (let row = 0; row < rows; row++) {
    const column = targetOf[row];
    const link = linkOf(pair, row);
    if (column >= 0) targetLinks[column] = link;
    if (weights[sourceEntries[row]] < LEAST_WEIGHT) continue;
    if (link < STRAY) strays[strayCount++] = row;
    else if (weights[targetEntries[column]] < LEAST_WEIGHT) continue;
    else if (isOneLanguage && link > KINDRED && areSpelledOpposite(pair, row, column))
      candidates.push({ row, column, evidence: SPELLED_OUT });
    else if (link < limit || likenessOf(table, sourceEntries[row], targetEntries[column]) >= link)
      considerLink(candidates, pair, row, link);
  }
  for (let column = 0; column < columns && strayCount > 0; column++) {
    if (targetLinks[column] >= STRAY || weights[targetEntries[column]] < LEAST_WEIGHT) continue;
    for (let at = 0; at < strayCount; at++) {
      const row = strays[at];
      const apart =
        (Math.abs((row + 0.5) / rows - (column + 0.5) / columns) * (rows + columns)) / 2;
      if (apart >= REACH && column !== targetOf[row]) continue;
      const odds = opposition(sourceEntries[row], targetEntries[column]);
      if (odds < LEAST_OPPOSITION) continue;
      consider(candidates, pair, row, column, odds, linkOf(pair, row) + targetLinks[column]);
    }
  }
  return candidates;
}

/** Words that are linked this closely are no opposites, unless only their spelling links them. */
function limitOf({ similarities: { rows, columns } }: LinkedPair): number {
  return Math.max(rows, columns) <= CLOSE_WORDS ? CLOSE_LINK : TRANSLATED;
}

function areSpelledOpposite(pair: LinkedPair, row: number, column: number): boolean {
  const { language } = pair.source;
  const own = wordTable().formOf(pair.sourceEntries[row]);
  const other = wordTable().formOf(pair.targetEntries[column]);
  return !!language && haveOpposedPrefixes(own, other, language);
}

/** The words' forms are read last, since fetching them takes longer than the other tests. */
function considerLink(candidates: Candidate[], pair: LinkedPair, row: number, link: number): void {
  const column = pair.targetOf[row];
  const own = pair.sourceEntries[row];
  const other = pair.targetEntries[column];
  const limit = limitOf(pair);
  if (link >= limit && !differInPrefix(own, other)) return;
  const odds = opposition(own, other);
  if (odds < LEAST_OPPOSITION) return;
  const bySense = differInPrefix(own, other) ? cosine(own, other) : link;
  if (bySense >= limit) return;
  if (bySense < TRANSLATED || (odds >= CLOSE_OPPOSITION && standAlone(pair, own, other))) {
    consider(candidates, pair, row, column, odds, 2 * Math.min(bySense, TRANSLATED));
  }
}

/**
 * Whether two close words can be judged by themselves. "Lås upp" is "unlock" by its second word,
 * words of two languages that start alike are cognates, and 非公開 lies near the word that it negates.
 */
function standAlone(pair: LinkedPair, ours: number, theirs: number): boolean {
  const [own, other] = [wordTable().formOf(ours), wordTable().formOf(theirs)];
  const { source, target } = pair;
  if ((grammarOf(source.language)?.shapeOf(own) ?? 0) & AFFIX_SHAPE) return false;
  if ((grammarOf(target.language)?.shapeOf(other) ?? 0) & AFFIX_SHAPE) return false;
  const isForeign = source.language !== target.language;
  if (isForeign && own.slice(0, 3) === other.slice(0, 3)) return false;
  return (
    pair.sourceEntries.filter(isTelling).length === pair.targetEntries.filter(isTelling).length
  );
}

/** Such words may be linked by their spelling alone: install, uninstall; encoded, decoded. */
function differInPrefix(first: number, second: number): boolean {
  const a = wordTable().formOf(first);
  const b = wordTable().formOf(second);
  if (a.length < SHARED_LETTERS || b.length < SHARED_LETTERS) return false;
  if (a.charCodeAt(0) === b.charCodeAt(0) && a.charCodeAt(1) === b.charCodeAt(1)) return false;
  return (
    shareLetters(a, a.length - SHARED_LETTERS, b, b.length - SHARED_LETTERS) ||
    shareLetters(a, 0, b, 2) ||
    shareLetters(a, 0, b, 3) ||
    shareLetters(a, 2, b, 0) ||
    shareLetters(a, 3, b, 0)
  );
}

function shareLetters(a: string, startOfA: number, b: string, startOfB: number): boolean {
  if (startOfA + SHARED_LETTERS > a.length || startOfB + SHARED_LETTERS > b.length) return false;
  for (let at = 0; at < SHARED_LETTERS; at++) {
    if (a.charCodeAt(startOfA + at) !== b.charCodeAt(startOfB + at)) return false;
  }
  return true;
}

function cosine(first: number, second: number): number {
  const [a, b] = [wordTable().vectorOf(first), wordTable().vectorOf(second)];
  return a && b ? dot(a, b) : 0;
}

function linkOf({ similarities: { columns, data }, targetOf }: LinkedPair, row: number): number {
  return targetOf[row] < 0 ? 0 : data[row * columns + targetOf[row]];
}

function isTelling(entry: number): boolean {
  return wordTable().weights[entry] >= LEAST_WEIGHT;
}

/**
 * Adds two words to `candidates` if the evidence says that they are opposites here. `odds` is their
 * opposition, and `links` the sum of their links' similarities.
 */
function consider(
  candidates: Candidate[],
  pair: LinkedPair,
  row: number,
  column: number,
  odds: number,
  links: number,
): void {
  const evidence = FOR_OPPOSITION * odds + FOR_LINKS * links + contextOf(pair, row, column);
  if (evidence > 0) candidates.push({ row, column, evidence });
}

/** The evidence that does not depend on what the two words mean. */
function contextOf(pair: LinkedPair, row: number, column: number): number {
  const { rows, columns, data } = pair.similarities;
  const table = wordTable();
  const { weights } = table;
  const own = pair.sourceEntries[row];
  const other = pair.targetEntries[column];
  const here = { at: row, length: rows, step: columns };
  const there = { at: column, length: columns, step: 1 };
  const agreement = (agreementAround(data, here, there) + agreementAround(data, there, here)) / 2;
  return (
    FOR_LINKED * Number(pair.targetOf[row] === column) +
    FOR_RIVAL * rivalry(pair, row, column) +
    FOR_NEIGHBOURS * agreement +
    FOR_LENGTH * Math.log(rows + columns) +
    FOR_WEIGHT * Math.log(Math.min(weights[own], weights[other])) +
    FOR_KNOWN * Number(table.isKnown(own) && table.isKnown(other)) +
    PRIOR
  );
}

/** The sum of each word's highest similarity with a word other than its supposed opposite. */
function rivalry(
  { sourceEntries, targetEntries, similarities }: LinkedPair,
  row: number,
  column: number,
): number {
  const { rows, columns, data } = similarities;
  let ofSource = 0;
  let ofTarget = 0;
  for (let at = 0; at < columns; at++) {
    if (targetEntries[at] === targetEntries[column]) continue;
    ofSource = Math.max(ofSource, data[row * columns + at]);
  }
  for (let at = 0; at < rows; at++) {
    if (sourceEntries[at] === sourceEntries[row]) continue;
    ofTarget = Math.max(ofTarget, data[at * columns + column]);
  }
  return ofSource + ofTarget;
}

/** How well the words around one word match those around the other, the nearest counting most. */
function agreementAround(data: Float32Array, own: Place, other: Place): number {
  let sum = 0;
  for (let here = -NEIGHBOURS; here <= NEIGHBOURS; here++) {
    if (!isNeighbour(own, here)) continue;
    let best = 0;
    for (let there = -NEIGHBOURS; there <= NEIGHBOURS; there++) {
      if (!isNeighbour(other, there)) continue;
      const similarity = data[(own.at + here) * own.step + (other.at + there) * other.step];
      const nearness = 2 / (Math.abs(here) + Math.abs(there));
      if (similarity * nearness > best) best = similarity * nearness;
    }
    sum += best;
  }
  return sum;
}

function isNeighbour({ at, length }: Place, offset: number): boolean {
  return offset !== 0 && at + offset >= 0 && at + offset < length;
}

function chooseOneToOne(candidates: Candidate[]): Candidate[] {
  const chosen: Candidate[] = [];
  for (const next of candidates.sort((a, b) => b.evidence - a.evidence || a.row - b.row)) {
    if (chosen.every(({ row, column }) => row !== next.row && column !== next.column)) {
      chosen.push(next);
    }
  }
  return chosen.sort((a, b) => a.row - b.row);
}
