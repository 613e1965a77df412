import type { Catalogue, LeftOut } from "@clsts/project";
import { counted } from "../../output/figures.js";

const MOST_LISTED = 10;

/** Says which files are checked against which, and which are not checked. */
export function describeFound(catalogues: Catalogue[], leftOut: LeftOut[]): string[] {
  const found = catalogues.map(({ pattern, source, translations }) => {
    const count = counted(translations.filter(({ isAbsent }) => !isAbsent).length, "translation");
    if (!source) return `Found ${pattern}: ${count}.`;
    const original = source.file === pattern ? `from ${source.language}` : `of ${source.file}`;
    return `Found ${pattern}: ${count} ${original}.`;
  });
  const passed = leftOut.map(({ file, reason }) => `Left out ${file}: ${reason}.`);
  return [...abridged(found, "Found", "catalogue"), ...abridged(passed, "Left out", "file")];
}

function abridged(lines: string[], verb: string, noun: string): string[] {
  if (lines.length <= MOST_LISTED + 1) return lines;
  const rest = counted(lines.length - MOST_LISTED, `more ${noun}`);
  return [...lines.slice(0, MOST_LISTED), `${verb} ${rest}.`];
}
