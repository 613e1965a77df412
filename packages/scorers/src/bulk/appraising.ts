import type { Address } from "@clsts/kernels/internal";
import type { Appraisal } from "../differences/appraisal.js";
import type { EncodedText } from "../encoder.js";
import { ReadText } from "../encoders/read-text.js";
import type { WordReader } from "../encoders/word-reader.js";
import { wordTable } from "../table/word-table.js";
import type { Bulk } from "./bulk.js";
import type { Chunk } from "./chunk.js";
import { type Job, LONGEST_TEXT } from "./chunk-queue.js";
import { UNDECIDED } from "./formats.js";

/** A pair that the kernels leave to `appraise` has none. */
type Appraisals = readonly (Appraisal | undefined)[];

/** Has the kernels start on many pairs' appraisals, and gives what finishes them. */
export function startAppraisals(
  sources: readonly EncodedText[],
  targets: readonly EncodedText[],
): () => Appraisals {
  const { bulk } = wordTable();
  const [[source], [target]] = [sources, targets];
  if (!(bulk && source instanceof ReadText && target instanceof ReadText)) return () => [];
  const appraising = new Appraising(bulk, [source.reader, target.reader], sources, targets);
  const finish = bulk.queue.add(appraising);
  return () => {
    finish();
    return appraising.appraisals;
  };
}

class Appraising implements Job {
  readonly onlyDenials = true;
  readonly count: number;
  readonly appraisals: (Appraisal | undefined)[];

  constructor(
    private readonly bulk: Bulk,
    readonly readers: Job["readers"],
    private readonly sources: readonly EncodedText[],
    private readonly targets: readonly EncodedText[],
  ) {
    this.count = sources.length;
    this.appraisals = new Array(this.count).fill(undefined);
  }

  put(at: number, chunk: Chunk): void {
    const source = this.#addressOf(this.sources[at], this.readers[0]);
    chunk.add(source, source && this.#addressOf(this.targets[at], this.readers[1]));
  }

  take(at: number, chunk: Chunk, slot: number): void {
    if (chunk.outcomeAt(slot) !== UNDECIDED)
      this.appraisals[at] = { score: chunk.scoreAt(slot), denials: chunk.denialsAt(slot) };
  }

  #addressOf(text: EncodedText, reader: WordReader): Address {
    const isOwn = text instanceof ReadText && text.reader === reader;
    return isOwn && text.text.length <= LONGEST_TEXT ? this.bulk.texts.addressOf(text.locate()) : 0;
  }
}
