import { inputError } from "@clsts/errors";
import type { DecodeOptions } from "../decoding/decode-text.js";
import type { Source } from "../source.js";
import { languageOfHeading } from "../tables/heading-language.js";
import { readTable } from "../tables/read-table.js";
import { FORBIDDEN, type GlossaryConcept, UNTRANSLATABLE } from "./glossary.js";

const SOURCE = /^(?:source|term|source[-_ ]term)$/i;
const TARGET = /^(?:target|translation|target[-_ ]term)$/i;
const LANGUAGE = /^(?:target[-_ ])?(?:language|locale|lang)$/i;
const STATUS = /^(?:status|flags?|type|rule|usage)$/i;
const YES = /^(?:yes|y|true|x|1)$/i;
const NO = /^(?:no|n|false|0|)$/i;

/** A row is a concept. `|` parts the terms of a cell. */
export async function readTermTable(
  source: Source,
  options: DecodeOptions,
): Promise<GlossaryConcept[]> {
  const table = await readTable(source, { ...options, header: false });
  const rows: string[][] = [];
  for await (const batch of table.rows) {
    for (const { cells } of batch) rows.push(cells.map((cell) => cell.trim()));
  }
  const hasHeader =
    rows[0].some((cell) => SOURCE.test(cell)) ||
    countLanguages(rows[0]) > 1 ||
    (countLanguages(rows[0]) === 1 && rows[0].some((cell) => STATUS.test(cell)));
  if (!hasHeader && table.width !== 2) {
    const message = `${source.name} does not say what its columns hold. Head them with languages, as in en,de,status.`;
    throw inputError("CLSTS_INVALID_TABLE", message);
  }
  const header = hasHeader ? rows[0] : ["source", "target"];
  const languages = header.map(languageOf);
  return rows.slice(Number(hasHeader)).map((cells) => {
    const under = (heading: RegExp) => cells[header.findIndex((name) => heading.test(name))] ?? "";
    const says = (status: RegExp) => status.test(under(STATUS)) || YES.test(under(status));
    const termsOf = (cell: string, language: string, forbidden: boolean) =>
      cell
        .split("|")
        .map((text) => ({ text: text.trim(), language, forbidden }))
        .filter(({ text }) => text !== "");
    const target = languageOfHeading(under(LANGUAGE), []) ?? (under(LANGUAGE) || "target");
    const terms = languages.flatMap((language, at) =>
      language
        ? termsOf(cells[at] ?? "", language === "target" ? target : language, says(FORBIDDEN))
        : [],
    );
    // A column "forbidden" holds either a yes or no, or the terms themselves.
    const listed = under(FORBIDDEN);
    if (!YES.test(listed) && !NO.test(listed)) terms.push(...termsOf(listed, target, true));
    return { terms, untranslatable: says(UNTRANSLATABLE) };
  });
}

function languageOf(heading: string): string | undefined {
  if (SOURCE.test(heading)) return "source";
  return TARGET.test(heading) ? "target" : languageOfHeading(heading, []);
}

function countLanguages(headings: string[]): number {
  return headings.filter(languageOf).length;
}
