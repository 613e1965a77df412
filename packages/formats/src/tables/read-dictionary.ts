import { inputError } from "@clsts/errors";
import { peek } from "../peek.js";
import { type Line, readLines } from "../read-lines.js";
import type { Source } from "../source.js";
import { chooseColumns } from "./choose-columns.js";
import { parseDecimal } from "./decimal.js";
import { type Table, type TableOptions, tableOfLines } from "./read-table.js";
import { commonest, isFilled } from "./row.js";

/** How many lines the separator is guessed from. */
const SAMPLE_LENGTH = 200;
/** A failed download leaves such a page, whose tags would pass for pairs. */
const WEB_PAGE = /^\s*<(!doctype html|html[^\t]*$)/i;

export interface DictionaryOptions extends TableOptions {
  /** The tags of the words' and the translations' languages, which help to choose the columns. */
  from?: string;
  to?: string;
}

/** A word or phrase and its translation, as written but for the spaces around them. */
export interface DictionaryPair {
  source: string;
  target: string;
  /** The line of the file, counted from 1. */
  line: number;
}

export interface Dictionary {
  /** In the file's order, repeats included. */
  pairs: DictionaryPair[];
  /** How many lines gave no pair. Blank lines and those down to the header do not count. */
  skipped: number;
}

/**
 * Reads a bilingual word list whose columns are separated by tabs or spaces, or are CSV.
 *
 * @throws `CLSTS_INVALID_TABLE` if no line gives a pair, and what `readTable` throws.
 */
export async function readDictionary(
  source: Source,
  options: DictionaryOptions = {},
): Promise<Dictionary> {
  const table = await openTable(source, { languages: [options.from, options.to], ...options });
  const pairs: DictionaryPair[] = [];
  const skippedLines: number[] = [];
  try {
    const chosen = await chooseColumns(table, { ...options, isWordList: true });
    const columns = [chosen.source, chosen.target];
    for await (const rows of table.rows) {
      for (const row of rows) {
        const [word, translation] = columns.map(({ index }) => row.cells.at(index)?.trim());
        if (word && translation) pairs.push({ source: word, target: translation, line: row.line });
        else skippedLines.push(row.line);
      }
    }
  } finally {
    await table.close();
  }

  const way = "Give each line a word and its translation, with a tab between them";
  if (pairs.length === 0) {
    const message = `${source.name} has no word pairs. ${way}, or choose other columns.`;
    throw inputError("CLSTS_INVALID_TABLE", message);
  }
  const skipped = skippedLines.length;
  if (skipped > 0) {
    const others = skipped > 1 ? ` and ${skipped - 1} more` : "";
    options.onWarning?.(`${source.name}, line ${skippedLines[0]}${others}: skipped. ${way}.`);
  }
  return { pairs, skipped };
}

async function openTable(source: Source, options: DictionaryOptions): Promise<Table> {
  const { head, all, close } = await peek(readLines(source, options), SAMPLE_LENGTH);
  const sample = head
    .flat()
    .slice(0, SAMPLE_LENGTH)
    .map(({ text }) => text)
    .filter(isFilled);
  if (WEB_PAGE.test(sample[0])) {
    await close();
    const message = `${source.name} is not a dictionary but an HTML page. Check the address it came from.`;
    throw inputError("CLSTS_INVALID_TABLE", message);
  }
  const width = commonest(sample.map((text) => splitAtSpaces(text.trim()).length));
  const isDelimited = 2 * sample.filter((text) => /[\t,;|]/.test(text)).length >= sample.length;
  // In a list of single words, the odd line with a space is a phrase and not a pair.
  const isSpaced =
    options.delimiter === undefined ? !isDelimited && width > 1 : options.delimiter === " ";
  if (!isSpaced) return tableOfLines(source.name, all, options, true);
  return tableOfLines(source.name, withTabs(all, width), { ...options, delimiter: "\t" }, true);
}

/**
 * Puts tabs between space-separated cells. A line with more words than the table has columns
 * holds a phrase, and nothing says where that ends: it stays one cell, and so gives no pair.
 */
async function* withTabs(batches: AsyncIterable<Line[]>, width: number): AsyncGenerator<Line[]> {
  for await (const lines of batches) {
    yield lines.map(({ number, text }) => {
      const cells = splitAtSpaces(text.trim());
      const hasPhrase = cells.slice(width).some((cell) => parseDecimal(cell) === undefined);
      return { number, text: hasPhrase ? text : cells.slice(0, width).join("\t") };
    });
  }
}

/** Where a line has wider gaps, its single spaces are inside phrases. */
function splitAtSpaces(text: string): string[] {
  return text.split(text.includes("\t") ? "\t" : text.includes("  ") ? / {2,}/ : " ");
}
