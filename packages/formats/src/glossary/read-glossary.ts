import { inputError } from "@clsts/errors";
import type { DecodeOptions } from "../decoding/decode-text.js";
import type { Source } from "../source.js";
import type { Glossary } from "./glossary.js";
import { readTbx } from "./read-tbx.js";
import { readTermTable } from "./read-term-table.js";

/**
 * Reads TBX, if the name ends in `.tbx` or `.xml`, or else a table with a column for each language.
 *
 * @throws `CLSTS_EMPTY_FILE` if there is no term, `CLSTS_INVALID_TRANSLATIONS` for broken TBX,
 * `CLSTS_INVALID_TABLE` if the columns are unclear, and what `readTable` throws.
 */
export async function readGlossary(source: Source, options: DecodeOptions = {}): Promise<Glossary> {
  const read = /\.(?:tbx|xml)(?:\.gz)?$/i.test(source.name) ? readTbx : readTermTable;
  const concepts = (await read(source, options)).filter(({ terms }) => terms.length > 0);
  if (concepts.length === 0) throw inputError("CLSTS_EMPTY_FILE", `${source.name} has no terms.`);
  return concepts;
}
