import { lengthOf } from "../shortlist/flat-texts.js";
import { type IndexFile, readHeader, readSegments } from "./index-file.js";
import type { PackIdentity } from "./pack-identity.js";
import type { Segment } from "./segment.js";
import { stringAt } from "./string-list.js";

const MAXIMUM_SAMPLED = 2048;

/** What adding to an index needs to know of its segments, in memory that does not grow. */
export class Survey {
  /** Blank until there is a segment. */
  pack: PackIdentity = { language: "", space: "", checksum: "" };
  segments = 0;
  texts = 0;
  ids = 0;
  lastLine = 0;
  /** Texts that have words, at even steps through the index. */
  sample: string[] = [];
  #usable = 0;
  #step = 1;

  add({ pack, flat, texts, ids, lines }: Segment): void {
    this.pack = pack;
    this.segments++;
    this.texts += lines.length;
    for (let text = 0; text < lines.length; text++) {
      this.lastLine = Math.max(this.lastLine, lines[text]);
      if (lengthOf(ids, text) > 0) this.ids++;
      if (lengthOf(flat, text) === 0 || this.#usable++ % this.#step !== 0) continue;
      if (this.sample.push(stringAt(texts, text)) <= MAXIMUM_SAMPLED) continue;
      this.sample = this.sample.filter((_, at) => at % 2 === 0);
      this.#step *= 2;
    }
  }
}

/** Checks a whole index, and finds where it ends. */
export async function surveyFile(file: IndexFile, signal?: AbortSignal) {
  const end = await readHeader(file);
  const survey = new Survey();
  for await (const segment of readSegments(file, end, signal)) survey.add(segment);
  return { survey, end };
}
