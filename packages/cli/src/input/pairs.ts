import type { Row, Source } from "@clsts/formats";
import { usageError } from "../errors.js";
import type { InputFlags } from "../options/input.js";
import { warn } from "../output/messages.js";
import { type Languages, pairColumns, ratedColumns } from "./default-columns.js";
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

type PairFlags = InputFlags & Languages;

const SUMMARY = /^(?:(?:grand )?total|sum|average|mean|summe|gesamt|suma|moyenne|итого):?$/i;

/** The texts of each row of a table. */
export async function readPairs(file: string | Source, flags: PairFlags): Promise<Pairs> {
  expectColumns(flags, "two texts", "2,3");
  return streamTable(await openTable(file, flags), (table) => {
    const [source, target] = (flags.columns ?? pairColumns(table, flags)).map(table.column);
    return (row) => ({ line: row.line, source: source.text(row), target: target.text(row) });
  });
}

/** The two texts and the gold score of each row of a table. */
export async function readRatedPairs(
  path: string,
  flags: PairFlags,
): Promise<Pairs<Pair & { gold: number }>> {
  expectColumns(flags, "two texts and the gold score", "2,3,1");
  return streamTable(await openTable(path, flags), (table) => {
    const [source, target, gold] = (flags.columns ?? ratedColumns(table, flags)).map(table.column);
    return (row) => {
      const pair = { line: row.line, source: source.text(row), target: target.text(row) };
      if (!isSummary(row, pair)) return { ...pair, gold: gold.number(row) };
      warn(`${table.name}, line ${row.line}: skipped as a row of totals.`);
      return undefined;
    };
  });
}

/** A spreadsheet's row of totals has a label and no pair. */
function isSummary({ cells }: Row, { source, target }: Pair): boolean {
  const lacksText = source.trim() === "" || target.trim() === "";
  return lacksText && cells.some((cell) => SUMMARY.test(cell.trim()));
}

function streamTable<Item extends Pair>(
  table: NamedTable,
  reader: (table: NamedTable) => (row: Row) => Item | undefined,
): Pairs<Item> {
  async function* batches() {
    try {
      const read = reader(table);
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
