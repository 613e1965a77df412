import type { LocaleFormat } from "./locale.js";

const BY_NAME: [RegExp, LocaleFormat][] = [
  [/(?:^|\/)_locales\/[^/]+\/messages\.json$/, "extension"],
  [/\.json$/, "json"],
  [/\.arb$/, "arb"],
  [/(?:^|\/)values(?:-[^/]+)?\/[^/]+\.xml$|(?:strings|plurals|arrays)[^/]*\.xml$/, "android"],
  [/\.strings$/, "strings"],
  [/\.stringsdict$/, "stringsdict"],
  [/\.ya?ml$/, "yaml"],
  [/\.properties$/, "properties"],
  [/\.ftl$/, "fluent"],
  [/\.res[xw]$/, "resx"],
];

/** The format of one language that a file's path points to, if any. */
export function localeFormatOf(path: string): LocaleFormat | undefined {
  const name = path.toLowerCase().replaceAll("\\", "/").replace(/\.gz$/, "");
  return BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
}
