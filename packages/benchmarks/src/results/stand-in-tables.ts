import { formatTable, type ResultTable } from "@clsts/eval";

/** One of paper A's experiments on a stand-in, with the title and notes that say that it is one. */
export function standInTable(table: ResultTable | undefined): string {
  return table ? formatTable(table, "markdown") : "Not measured.";
}
