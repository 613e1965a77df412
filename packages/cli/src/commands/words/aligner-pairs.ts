// Pairs as word aligners take them: line N of the output belongs to line N of the input.

import { inputError } from "@clsts/errors";
import { type Line, readLines } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { gatherFirst } from "../../input/gather-first.js";
import { type Pair, type Pairs, readPairs } from "../../input/pairs.js";
import { hasTranslationName } from "../../input/translations.js";
import { type InputFlags, readingOptions } from "../../options/input.js";

export interface AlignerPair extends Pair {
  /** The blank rows between the pair before and this one. */
  blanksBefore: number;
}

/** The separator of fast_align and awesome-align. */
const BARS = /(?<=^| )\|\|\|(?= |$)/;
const SAMPLE_LENGTH = 200;
const BLANK_ROW = /^[\s,;|]*$/;

/** Reads a table as `readPairs` does, or lines of `source ||| target`. */
export async function readAlignerPairs(
  path: string,
  flags: InputFlags,
): Promise<Pairs<AlignerPair>> {
  if (hasTranslationName(path)) {
    const message = `${path} is not a table. Make one with clsts convert FILE --out pairs.tsv.`;
    throw inputError("CLSTS_INVALID_TABLE", message);
  }
  const file = openSource(path);
  const input = readLines(file, readingOptions(flags));
  const all = gatherFirst(input, SAMPLE_LENGTH);
  const sample: Line[] = (await all.next()).value ?? [];
  const hasBars = flags.delimiter === undefined && isBarred(sample);
  const blanks = new Set<number>();

  function encode(lines: Line[]): Uint8Array {
    for (const { number, text } of lines) if (BLANK_ROW.test(text)) blanks.add(number);
    const rows = lines.map((line) => (hasBars ? csvRow(line, file.name, flags) : line.text));
    return Buffer.from(`${rows.join("\n")}\n`);
  }
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield encode(sample);
    for await (const lines of all) if (lines.length > 0) yield encode(lines);
  }
  const isNamed = flags.columns?.some((column) => typeof column === "string");
  // The notation has no header, and a guessed one would shift every line of the output.
  const layout = hasBars
    ? { delimiter: ",", header: flags.header ?? isNamed ?? false, columns: flags.columns ?? [1, 2] }
    : {};
  const table = { name: file.name, bytes: bytes() };
  const { name, batches } = await readPairs(table, { ...flags, ...layout, encoding: "utf-8" });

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

function isBarred(sample: Line[]): boolean {
  const filled = sample.filter(({ text }) => !BLANK_ROW.test(text));
  const barred = filled.filter(({ text }) => BARS.test(text) && !text.includes("\t"));
  return barred.length > 0 && 2 * barred.length >= filled.length;
}

/** Every cell is put in quotes, so that the text's own quotes stay tokens. */
function csvRow({ number, text }: Line, name: string, { columns }: InputFlags): string {
  if (text.trim() === "") return "";
  const cells = text.split(BARS, columns ? undefined : 2);
  if (cells.length < 2) {
    const message = `${name}, line ${number}: there is no ||| between spaces. Write the pair as SOURCE ||| TARGET.`;
    throw inputError("CLSTS_INVALID_TABLE", message);
  }
  return cells.map((cell) => `"${cell.trim().replaceAll('"', '""')}"`).join(",");
}
