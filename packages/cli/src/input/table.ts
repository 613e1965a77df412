import { readTable, type Source, type Table } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import type { InputFlags } from "../options/input.js";
import { warn } from "../output/messages.js";

export interface NamedTable extends Table {
  /** What messages call the file. */
  name: string;
}

/** Opens a table. A column that was asked for by name shows which row is the header. */
export async function openTable(file: string | Source, flags: InputFlags): Promise<NamedTable> {
  const { encoding, delimiter, columns = [] } = flags;
  const names = columns.filter((column) => typeof column === "string");
  const header = names.length > 0 && flags.header !== false ? names : flags.header;
  const source = typeof file === "string" ? openSource(file) : file;
  const table = await readTable(source, { encoding, delimiter, header, onWarning: warn });
  return { ...table, name: source.name };
}
