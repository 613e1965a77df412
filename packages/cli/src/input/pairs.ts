import type { Row, Source } from "@clsts/formats";
import { inputError, usageError } from "../errors.js";
import type { InputFlags } from "../options.js";
import { warn } from "../output/messages.js";
import { type NamedTable, openTable } from "./table.js";

export interface Pair {
  line: number;
  source: string;
  target: string;
}

/** Pairs that stream in batches. `name` is their file's, if they come from one. */
export interface Pairs<Item extends Pair = Pair> {
  name?: string;
  batches: AsyncIterable<Item[]> | Iterable<Item[]>;
}

const GOLD_HEADING = /score|gold|label|similarity|relatedness/i;

/** The texts in a table's first two columns, or in those of `--columns`. */
export async function readPairs(file: string | Source, flags: InputFlags): Promise<Pairs> {
  expectColumns(flags, "two texts", "2,3");
  return streamTable(await openTable(file, flags), (table) => {
    const [source, target] = (flags.columns ?? firstTwoColumns(table)).map(table.column);
    return (row) => ({ line: row.line, source: source.text(row), target: target.text(row) });
  });
}

/** The two texts and the gold score of each row of a table. */
export async function readRatedPairs(
  path: string,
  flags: InputFlags,
): Promise<Pairs<Pair & { gold: number }>> {
  expectColumns(flags, "two texts and the gold score", "2,3,1");
  return streamTable(await openTable(path, flags), (table) => {
    const [source, target, gold] = (flags.columns ?? ratedColumns(table)).map(table.column);
    return (row) => {
      return {
        line: row.line,
        source: source.text(row),
        target: target.text(row),
        gold: gold.number(row),
      };
    };
  });
}

function streamTable<Item extends Pair>(
  table: NamedTable,
  reader: (table: NamedTable) => (row: Row) => Item,
): Pairs<Item> {
  async function* batches() {
    try {
      const read = reader(table);
      for await (const rows of table.rows) yield rows.map(read);
    } finally {
      await table.close();
    }
  }
  return { name: table.name, batches: batches() };
}

function expectColumns({ columns }: InputFlags, contents: string, example: string): void {
  if (!columns || columns.length === example.split(",").length) return;
  throw usageError(`--columns has to name the ${contents}, as in --columns ${example}.`);
}

function firstTwoColumns({ name, width, numericColumns }: NamedTable): number[] {
  const numeric = numericColumns.find((column) => column <= 2);
  if (numeric && width > 2) {
    warn(
      `${name}: column ${numeric} holds numbers, and is scored as text. Choose others with --columns.`,
    );
  }
  return [1, 2];
}

/** Published sets put the gold score first or last, and some have a column of ids as well. */
function ratedColumns({ name, header, width, numericColumns }: NamedTable): number[] {
  const all = Array.from({ length: width }, (_, index) => index + 1);
  const texts = all.filter((column) => !numericColumns.includes(column));
  const named = numericColumns.filter((column) => GOLD_HEADING.test(header?.[column - 1] ?? ""));
  const golds = named.length > 0 ? named : numericColumns;
  if (golds.length === 1 && texts.length === 2) return [...texts, ...golds];
  const isGoldThird = golds.length === 1 && numericColumns[0] === 3 && golds[0] === 3;
  // With no column of numbers, reading the third names the first cell that is not one.
  if (isGoldThird || (golds.length === 0 && width === 3)) return [1, 2, 3];
  throw inputError(
    "CLSTS_INVALID_TABLE",
    `${name} needs two columns of text and one of gold scores, but has ${texts.length} of text ` +
      `and ${numericColumns.length} of numbers. Say which to use, as in --columns 2,3,1, ` +
      "or give a file of gold scores after it.",
  );
}
