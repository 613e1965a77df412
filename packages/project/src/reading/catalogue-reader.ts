import type { Source, TranslationOptions } from "@clsts/formats";
import type { Catalogue, TranslationFile } from "../results.js";
import { bilingualReader } from "./bilingual.js";
import { keyedReader } from "./keyed.js";
import type { Pairing, Remark } from "./pairing.js";
import { stringCatalogReader } from "./string-catalog.js";

/** A file from the disk or from a commit. `undefined` if it is not there. */
export type Open = (file: string) => Promise<Source | undefined>;

export interface CatalogueReader {
  /** Reads the original, once for all its translations, and gives what is wrong in it. */
  prepare(): Promise<Remark[]>;
  pair(translation: TranslationFile): Promise<Pairing>;
}

export function catalogueReader(
  catalogue: Catalogue,
  open: Open,
  options: TranslationOptions,
): CatalogueReader {
  const { source, translations } = catalogue;
  if (source?.file.endsWith(".xcstrings") && translations.length > 1) {
    return stringCatalogReader(source, open, options);
  }
  return (catalogue.kind === "keyed" ? keyedReader : bilingualReader)(catalogue, open, options);
}
