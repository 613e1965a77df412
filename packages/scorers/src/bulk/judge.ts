import { LISTS } from "@clsts/kernels/internal";
import { SHIPPED_DIMENSIONS } from "../constants.js";
import { contradict, type Weighing } from "../contradict.js";
import { type Negativity, POSITIVE } from "../differences/appraisal.js";
import { isAnswer } from "../differences/differences.js";
import { compareQuantities, findQuantities } from "../differences/quantities/quantities.js";
import type { EncodedText } from "../encoder.js";
import { ReadText } from "../encoders/read-text.js";
import { link } from "../pairing/linked-pair.js";
import { wordTable } from "../table/word-table.js";
import type { Bulk } from "./bulk.js";
import { Chunk, type Memory } from "./chunk.js";
import { AGREE, FLAGS, IS_SURVEYED, MAY_DIFFER, NEEDS_TWIN, UNDECIDED } from "./formats.js";
import { writeModels } from "./models.js";
import { QUEUED_CHUNKS } from "./turns.js";

/**
 * The finders as kernels, for sentences that the kernels read from packs of the shipped space. For
 * any other pair, and for a few of those, it gives nothing and leaves the pair to their twins.
 */
export class Judge {
  readonly memory: Memory;
  readonly #chunk: Chunk;

  constructor(private readonly bulk: Bulk) {
    const { cells } = bulk.texts;
    const { buffer } = cells;
    this.memory = { bytes: new Int8Array(buffer), cells, floats: new Float64Array(buffer) };
    this.#chunk = new Chunk(this.memory, QUEUED_CHUNKS);
    writeModels(buffer);
  }

  /** What `meaning` keeps of `score`, which is that of the links unless it is given. */
  weigh(source: EncodedText, target: EncodedText, score?: number): Weighing | undefined {
    return this.#judge(source, target, score)
      ? weighingAt(this.#chunk, 0, source, target)
      : undefined;
  }

  negativityOf(text: EncodedText): Negativity | undefined {
    if (!(text instanceof ReadText)) return undefined;
    const { kernels, texts } = this.bulk;
    const { cells } = texts;
    const address = texts.addressOf(text.locate());
    const annotator = address && text.reader.lister?.annotator;
    if (!annotator) return undefined;
    if (!(cells[(address >> 2) + FLAGS] & IS_SURVEYED)) {
      this.#chunk.count = 0;
      this.#chunk.add(address, 0);
      annotator.annotate(this.#chunk.index, 0);
    }
    const count = cells[(address >> 2) + FLAGS] & NEEDS_TWIN ? -1 : kernels.listNegativity(address);
    if (count <= 0) return count === 0 ? POSITIVE : undefined;
    const negations: number[][] = [];
    const affixed: number[] = [];
    for (let at = LISTS / 4, end = at + 2 * count; at < end; at += 2) {
      if (cells[at + 1] === negations.length) negations.push([]);
      (cells[at + 1] < 0 ? affixed : negations[cells[at + 1]]).push(cells[at]);
    }
    return { negations, affixed };
  }

  #judge(source: EncodedText, target: EncodedText, score?: number): boolean {
    if (!(source instanceof ReadText && target instanceof ReadText)) return false;
    const { kernels, texts } = this.bulk;
    const [table, chunk] = [wordTable(), this.#chunk];
    table.makeRoom();
    // To read one may cost the other its address.
    const [ourPlace, theirPlace] = [source.locate(), target.locate()];
    const [ourText, theirText] = [texts.addressOf(ourPlace), texts.addressOf(theirPlace)];
    const ours = ourText && source.reader.lister?.annotator;
    const theirs = theirText && target.reader.lister?.annotator;
    if (!ours || !theirs) return false;
    table.holdDimensions(SHIPPED_DIMENSIONS);
    chunk.count = 0;
    chunk.add(ourText, theirText, score);
    chunk.close(ours, theirs);
    kernels.judgeChunk(chunk.index);
    return chunk.outcomeAt(0) !== UNDECIDED;
  }
}

/** Finishes a pair that the kernels have decided, with what takes its texts' own strings. */
export function weighingAt(
  chunk: Chunk,
  at: number,
  source: EncodedText,
  target: EncodedText,
): Weighing {
  const [score, kept] = [chunk.scoreAt(at), chunk.keptAt(at)];
  if (chunk.isSettledAt(at)) return { score, kept, contradiction: 0 };
  const outcome = chunk.outcomeAt(at);
  const found = chunk.denialsAt(at);
  const denials = found.length > 0 && isAnswer(source, target) ? [] : found;
  const linked = () => link(source, target);
  const quantities =
    outcome === AGREE
      ? []
      : outcome === MAY_DIFFER
        ? compareQuantities(source, target, linked)
        : findQuantities(linked());
  return contradict({ score, kept }, chunk.wordsAt(at), [...denials, ...quantities]);
}
