// A scorer that only lowers `weighted` need not see every candidate. One that is behind enough
// others, after those have been lowered, stays behind whatever it would lose.
import type { Control } from "@clsts/kernels";
import { singleThread } from "@clsts/kernels/internal";
import type { EncodedText, FromWeighted, Lowered } from "@clsts/scorers";
import { type Candidate, NEIGHBORHOOD, piecesOf } from "./gather.js";
import type { Scope } from "./scope.js";

/** The texts that this many queries found are held at a time. */
const BLOCK = 8192;

const PAIRS_PER_STEP = 64;

/**
 * The share of its score that a certain contradiction takes from a merit. It puts a contradiction
 * behind the translation, and yet a false alarm seldom costs a translation its lead. What else
 * lowers a score is no use to the order, which lost accuracy by it on MASSIVE's tuning lines.
 */
const CONTRADICTION_COST = 0.25;

interface Slot {
  candidate: Candidate;
  isSettled: boolean;
}

/**
 * Each query's candidates, with all those lowered on which its best `top` entries and their margins
 * rest. An answer says more than its question, and may well say "not", so it is left as it is.
 */
export async function lowerLeaders(
  lists: readonly Candidate[][],
  lower: NonNullable<FromWeighted["lower"]>,
  scope: Scope,
  top: number,
  { signal, onProgress }: Control,
): Promise<Candidate[][]> {
  async function settle(slots: readonly Slot[], texts: Map<number, EncodedText | undefined>) {
    const parts = new Set(slots.map(({ candidate }) => candidate.parts[0]));
    const unread = [...parts].filter((part) => !texts.has(part));
    for (const [at, text] of (await scope.recall(unread)).entries()) texts.set(unread[at], text);
    function step(index: number): void {
      for (const slot of slots.slice(index * PAIRS_PER_STEP, (index + 1) * PAIRS_PER_STEP)) {
        const { ask, parts, score } = slot.candidate;
        const text = texts.get(parts[0]);
        if (text) slot.candidate = loweredBy(slot.candidate, lower(score, ask.text, text));
        slot.isSettled = true;
      }
    }
    const count = Math.ceil(slots.length / PAIRS_PER_STEP);
    await singleThread.run({ signal, count, step, task: "lower", input: null });
  }

  const lowered: Candidate[][] = [];
  while (lowered.length < lists.length) {
    const block = lists.slice(lowered.length, lowered.length + BLOCK).map(slotsOf);
    const texts = new Map<number, EncodedText | undefined>();
    for (let open = block; open.length > 0; ) {
      const waiting = open.map((pieces) =>
        leadersOf(pieces, scope, top).filter(({ isSettled }) => !isSettled),
      );
      await settle(waiting.flat(), texts);
      open = open.filter((_, at) => waiting[at].length > 0);
    }
    for (const pieces of block) lowered.push(pieces.flat().map(({ candidate }) => candidate));
    onProgress?.(lowered.length, lists.length);
  }
  return lowered;
}

/** A passage keeps only its best reading, as a worse one may be blind to the query's negation. */
function slotsOf(candidates: readonly Candidate[]): Slot[][] {
  return piecesOf(candidates).map((piece) =>
    piece.map((candidate) => ({ candidate, isSettled: candidate.isAnswer === true })),
  );
}

/** A long query finds an entry by a mean over its passages, in which every candidate counts. */
function leadersOf(pieces: Slot[][], { corpus }: Scope, top: number): Slot[] {
  if (pieces.length !== 1) return pieces.flat();
  const slots = pieces[0].sort(
    ({ candidate: a }, { candidate: b }) => b.merit - a.merit || a.parts[0] - b.parts[0],
  );
  const entries = new Set<number>();
  let count = 0;
  while (count < slots.length && (count < NEIGHBORHOOD || entries.size < top)) {
    for (const part of slots[count++].candidate.parts) entries.add(corpus.parts.entries[part]);
  }
  return slots.slice(0, count);
}

function loweredBy(candidate: Candidate, { score, contradiction }: Lowered): Candidate {
  const merit = candidate.merit - CONTRADICTION_COST * contradiction * Math.max(0, candidate.score);
  const { ask, parts, isAnswer } = candidate;
  return { ask, parts, score, merit, standing: merit, isAnswer, contradiction };
}
