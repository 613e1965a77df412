import { inputError } from "@clsts/errors";
import type { Column, Row, Source, Table } from "@clsts/formats";
import { chooseColumns } from "@clsts/formats/internal";
import { usageError } from "../errors.js";
import { type InputFlags, readingOptions } from "../options/input.js";
import { warn } from "../output/messages.js";
import { openTable } from "./table.js";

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
const SUMMARY = /^(?:(?:grand )?total|sum|average|mean|summe|gesamt|suma|moyenne|итого):?$/i;

/** The texts of each row of a table. */
export async function readPairs(file: string | Source, flags: InputFlags): Promise<Pairs> {
  expectColumns(flags, "two texts", "2,3");
  return streamTable(await openTable(file, flags), (table) => pairReader(table, flags));
}

/** The two texts and the gold score of each row of a table. */
export async function readRatedPairs(
  path: string,
  flags: InputFlags,
): Promise<Pairs<Pair & { gold: number }>> {
  expectColumns(flags, "two texts and the gold score", "2,3,1");
  return streamTable(await openTable(path, flags), async (table) => {
    // With no column of numbers, reading the third names the first cell that is not one.
    const isUnrated = table.width === 3 && table.numericColumns.length === 0;
    const columns = flags.columns ?? (isUnrated ? [1, 2, 3] : undefined);
    const gold = columns ? table.column(columns[2]) : goldColumn(table);
    const pairOf = await pairReader(table, { ...flags, columns: columns?.slice(0, 2) });
    return (row) => {
      const pair = pairOf(row);
      if (!isSummary(row, pair)) return { ...pair, gold: gold.number(row) };
      warn(`${table.name}, line ${row.line}: skipped as a row of totals.`);
      return undefined;
    };
  });
}

async function pairReader(table: Table, flags: InputFlags): Promise<(row: Row) => Pair> {
  const { source, target } = await chooseColumns(table, readingOptions(flags));
  return (row) => ({ line: row.line, source: source.text(row), target: target.text(row) });
}

/** Published sets put the gold score first or last, and some have a column of ids as well. */
function goldColumn({ name, header, numericColumns, column }: Table): Column {
  // A column that a header leaves nameless holds the row numbers of pandas or R.
  const numbers = numericColumns.filter((number) => number > 1 || header?.[0] !== "");
  const named = numbers.filter((number) => GOLD_HEADING.test(header?.[number - 1] ?? ""));
  const golds = named.length > 0 ? named : numbers;
  if (golds.length === 1) return column(golds[0]);
  throw inputError(
    "CLSTS_INVALID_TABLE",
    `${name} needs one column of gold scores, but has ${numericColumns.length} of numbers. ` +
      "Name the two texts and the gold score, as in --columns 2,3,1, or give a file of gold scores after it.",
  );
}

/** A spreadsheet's row of totals has a label and no pair. */
function isSummary({ cells }: Row, { source, target }: Pair): boolean {
  const lacksText = source.trim() === "" || target.trim() === "";
  return lacksText && cells.some((cell) => SUMMARY.test(cell.trim()));
}

function streamTable<Item extends Pair>(
  table: Table,
  reader: (table: Table) => Promise<(row: Row) => Item | undefined>,
): Pairs<Item> {
  async function* batches() {
    try {
      const read = await reader(table);
      for await (const rows of table.rows)
        yield rows.map(read).filter((item) => item !== undefined);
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
