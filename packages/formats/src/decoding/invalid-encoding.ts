import { inputError } from "@clsts/errors";
import { catalogueEntry } from "@clsts/text/internal";

/** The code pages that Windows saves text in, for the languages that do not use Windows-1252. */
const CODE_PAGES = {
  "windows-1250": "cs hr hu pl ro sk sl sq",
  "windows-1251": "bg mk ru sr uk",
  "windows-1253": "el",
  "windows-1254": "tr",
  "windows-1255": "he",
  "windows-1256": "ar fa ur",
  "windows-1257": "et lt lv",
  "windows-1258": "vi",
  "windows-874": "th",
  shift_jis: "ja",
  "euc-kr": "ko",
  gbk: "zh",
};
const EXAMPLES =
  "windows-1252 for Western Europe, windows-1250 for Central Europe, windows-1251 for Cyrillic";

/** The error for bytes that are not text in the `encoding`. It suggests one, and tries none. */
export function invalidEncoding(
  name: string,
  line: number,
  options: { encoding?: string; languages?: readonly (string | undefined)[] },
): Error {
  const { encoding = "utf-8", languages = [] } = options;
  const tags = [...tagsInName(name), ...languages.filter((tag) => tag !== undefined)];
  const usual = [...new Set(tags.flatMap(usualEncoding))].join(", ") || EXAMPLES;
  const error = inputError(
    "CLSTS_INVALID_ENCODING",
    `${name}, line ${line}: the bytes are not valid ${encoding}. Save the file as UTF-8, ` +
      `or name its encoding with --encoding (usually ${usual}).`,
  );
  return Object.assign(error, { line });
}

/** As in `pl.po`, `corpus.ru`, `terms_cs.csv` or `ja/messages.txt`. */
function tagsInName(path: string): string[] {
  const parts = path.split(/[/\\]/).slice(-2).join(".");
  const codes = parts.match(/(?<![\p{L}\d])[a-z]{2}(?:[-_][A-Z][A-Za-z]+)?(?![\p{L}\d])/gu) ?? [];
  return codes.filter((code) => catalogueEntry(code)?.tag === code.slice(0, 2));
}

function usualEncoding(tag: string): string[] {
  const language = catalogueEntry(tag);
  if (!language) return [];
  if (/^zh[-_](?:tw|hk|hant)/i.test(tag)) return ["big5 for traditional Chinese"];
  const own = Object.entries(CODE_PAGES).find(([, tags]) => tags.split(" ").includes(language.tag));
  const label = own?.[0] ?? (language.scripts.includes("Latn") ? "windows-1252" : undefined);
  return label ? [`${label} for ${language.name}`] : [];
}
