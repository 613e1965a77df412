import { inputError } from "@clsts/errors";
import { readLines, readTable, type Source, type TableOptions } from "@clsts/formats";
import { parseDecimal, quoteExcerpt } from "@clsts/formats/internal";

export interface SemEvalOptions extends Omit<TableOptions, "header"> {
  /** The columns of the two texts, counted from 1. Default: the first two. */
  columns?: readonly [number, number];
}

export interface SemEvalSet {
  pairs: { line: number; source: string; target: string; gold: number }[];
  /** How many pairs were left out because their gold line is blank. */
  unrated: number;
}

/**
 * Reads the layout of SemEval's STS tasks: line N of `gold` rates the two texts on line N of
 * `input`, or is blank if nobody did. Neither file has a header.
 *
 * @throws `CLSTS_INVALID_EVALUATION` if the files do not match line for line, or a rating is not a
 * number.
 */
export async function readSemEval(
  input: Source,
  gold: Source,
  { columns = [1, 2], ...options }: SemEvalOptions = {},
): Promise<SemEvalSet> {
  const ratings = await readRatings(gold, options);
  const texts = await readTexts(input, columns, options);
  const lines = new Set(texts.map(({ line }) => line));
  const stray = ratings.findIndex((rating, index) => rating !== null && !lines.has(index + 1)) + 1;
  const beyond = texts.find(({ line }) => line > ratings.length);
  if (stray > 0) {
    throw mismatch(`${gold.name}, line ${stray} has a score, but ${input.name} has no pair there.`);
  }
  if (beyond) {
    throw mismatch(
      `${input.name}, line ${beyond.line} has a pair, but ${gold.name} ends at line ${ratings.length}.`,
    );
  }
  const pairs = texts.flatMap((pair) => {
    const rating = ratings[pair.line - 1];
    return rating === null ? [] : [{ ...pair, gold: rating }];
  });
  return { pairs, unrated: texts.length - pairs.length };
}

async function readTexts(input: Source, columns: readonly number[], options: TableOptions) {
  const table = await readTable(input, { ...options, columns, header: false });
  const [source, target] = columns.map(table.column);
  const texts: { line: number; source: string; target: string }[] = [];
  for await (const rows of table.rows) {
    for (const row of rows) {
      texts.push({ line: row.line, source: source.text(row), target: target.text(row) });
    }
  }
  return texts;
}

async function readRatings(gold: Source, options: TableOptions): Promise<(number | null)[]> {
  const ratings: (number | null)[] = [];
  for await (const lines of readLines(gold, options)) {
    for (const { number, text } of lines) {
      // A spreadsheet quotes decimal commas, and the empty cells of a lone column.
      const cell = text.trim().replace(/^"(.*)"$/, "$1");
      const rating = cell === "" ? null : parseDecimal(cell);
      if (rating === undefined) {
        throw inputError(
          "CLSTS_INVALID_EVALUATION",
          `${gold.name}, line ${number}: ${quoteExcerpt(text)} is not a number. ` +
            "The gold file comes second, and has one score a line and no header.",
        );
      }
      ratings.push(rating);
    }
  }
  return ratings;
}

function mismatch(cause: string): Error {
  const way =
    "Give each pair a gold line of the same number, blank if it is unrated, and no header.";
  return inputError("CLSTS_INVALID_EVALUATION", `${cause} ${way}`);
}
