import { readTable, type Source, type Table } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { type InputFlags, readingOptions } from "../options/input.js";

export function openTable(file: string | Source, flags: InputFlags): Promise<Table> {
  return readTable(typeof file === "string" ? openSource(file) : file, readingOptions(flags));
}
