// Pairs as word aligners take them: line N of the output belongs to line N of the input.
import { readLines } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import type { InputFlags } from "../options.js";
import { warn } from "../output/messages.js";
import { type Pair, type Pairs, readPairs } from "./pairs.js";

export interface AlignerPair extends Pair {
  /** The blank rows between the pair before and this one. */
  blanksBefore: number;
}

/** The separator of fast_align and awesome-align. */
const BARS = /(?:^| )\|\|\|(?: |$)/;
const BLANK_ROW = /^[\s,;|]*$/;

/** Reads a table as `readPairs` does, or lines of `source ||| target`. */
export async function readAlignerPairs(
  path: string,
  flags: InputFlags,
): Promise<Pairs<AlignerPair>> {
  const file = openSource(path);
  const blanks = new Set<number>();

  async function* asTable(): AsyncGenerator<Uint8Array> {
    let hasBars: boolean | undefined;
    for await (const lines of readLines(file, { encoding: flags.encoding, onWarning: warn })) {
      const rows = lines.map(({ number, text }) => {
        if (BLANK_ROW.test(text)) blanks.add(number);
        else hasBars ??= flags.delimiter === undefined && BARS.test(text) && !text.includes("\t");
        return `${hasBars ? text.replaceAll("\t", " ").replace(BARS, "\t") : text}\n`;
      });
      yield Buffer.from(rows.join(""));
    }
  }
  const table = { name: file.name, bytes: asTable() };
  const { name, batches } = await readPairs(table, { ...flags, encoding: "utf-8" });

  async function* counted(): AsyncGenerator<AlignerPair[]> {
    let isFirst = true;
    for await (const pairs of batches) {
      yield pairs.map((pair) => {
        // A row of punctuation looks blank, but is a pair.
        blanks.delete(pair.line);
        let blanksBefore = 0;
        while (blanks.delete(pair.line - blanksBefore - 1)) blanksBefore++;
        // Those under a title or a header belong to it.
        if (isFirst && blanksBefore < pair.line - 1) blanksBefore = 0;
        isFirst = false;
        return { ...pair, blanksBefore };
      });
    }
  }
  return { name, batches: counted() };
}
