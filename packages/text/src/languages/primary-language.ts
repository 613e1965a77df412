import { type CatalogueEntry, catalogue } from "./catalogue.js";

/** A code, then subtags, as BCP 47, POSIX, gettext and Android write them. */
const TAG =
  /^(?:b\+)?([a-z]{2,3}|[ix](?=-))(?:[-_+@][a-z\d]{1,12}|\.(?:utf-?8|(?:iso|cp|koi8|euc|gb|big)[-\w]+))*$/i;

let entries: Map<string, CatalogueEntry> | undefined;

/** Whether a text has the form of a tag: `pt-BR`, `pt_BR.UTF-8`, `sr@latin` or `b+sr+Latn`. */
export function isLanguageTag(text: string): boolean {
  return TAG.test(text);
}

/**
 * The language of a tag, as the catalogue spells it: `pt` for `PT-br`, `nb` for `no` and `de` for
 * `deu`. What is no tag comes back in lower case.
 */
export function primaryLanguage(tag: string): string {
  return catalogueEntry(tag)?.tag ?? codeOf(tag);
}

/** What the catalogue says of a tag's language, if it has it. */
export function catalogueEntry(tag: string): CatalogueEntry | undefined {
  entries ??= new Map(
    catalogue.flatMap((entry) => [entry.tag, ...entry.aliases].map((code) => [code, entry])),
  );
  return entries.get(tag) ?? entries.get(codeOf(tag));
}

function codeOf(tag: string): string {
  const spelling = tag.trim().toLowerCase();
  return TAG.exec(spelling)?.[1] ?? spelling;
}
