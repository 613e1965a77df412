import { readStringCatalog, type StringCatalog, type TranslationOptions } from "@clsts/formats";
import type { LanguageFile } from "../results.js";
import { brokenEntries } from "./broken-file.js";
import type { CatalogueReader, Open } from "./catalogue-reader.js";

/** Parses an `.xcstrings` file once for all its languages. It makes no clean copy. */
export function stringCatalogReader(
  { file: name }: LanguageFile,
  open: Open,
  { encoding, onWarning }: TranslationOptions,
): CatalogueReader {
  async function parse() {
    const bytes = await open(name);
    return bytes && readStringCatalog(bytes, { encoding, onWarning });
  }
  let parsed: ReturnType<typeof parse> | undefined;
  const read = () => (parsed ??= parse());
  const faultsIn = (catalog: StringCatalog | undefined, tag = catalog?.from) =>
    brokenEntries(catalog?.faults.filter(({ language }) => language === tag) ?? []);
  return {
    prepare: async () => faultsIn(await read()),
    async pair({ language: to = "" }) {
      const catalog = await read();
      const parts = [{ entries: catalog?.unitsOf(to) ?? [], without: () => [] }];
      return {
        name,
        from: catalog?.from,
        to,
        format: "xcstrings",
        parts,
        remarks: faultsIn(catalog, to),
      };
    },
  };
}
