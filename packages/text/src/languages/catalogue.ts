/** A language that clsts knows. */
export interface CatalogueEntry {
  /** Its shortest tag of BCP 47, which results report. */
  readonly tag: string;
  /** Its name in English. */
  readonly name: string;
  readonly nativeName: string;
  /** The scripts that it is read in, as Unicode abbreviates them. */
  readonly scripts: readonly string[];
  readonly direction: "ltr" | "rtl";
  /** Other codes that mean it: those of ISO 639-2 and 639-3, and withdrawn ones. */
  readonly aliases: readonly string[];
}

/** Nynorsk (nn) and Bosnian (bs) are not aliases: each is a standard with words of its own. */
const ROWS = [
  ["af", "Afrikaans", "Afrikaans", "Latn", "afr"],
  ["ar", "Arabic", "العربية", "Arab", "ara arb"],
  ["bg", "Bulgarian", "български", "Cyrl", "bul"],
  ["bn", "Bengali", "বাংলা", "Beng", "ben"],
  ["ca", "Catalan", "català", "Latn", "cat"],
  ["cs", "Czech", "čeština", "Latn", "ces cze"],
  ["da", "Danish", "dansk", "Latn", "dan"],
  ["de", "German", "Deutsch", "Latn", "deu ger"],
  ["el", "Greek", "Ελληνικά", "Grek", "ell gre"],
  ["en", "English", "English", "Latn", "eng"],
  ["es", "Spanish", "español", "Latn", "spa"],
  ["et", "Estonian", "eesti", "Latn", "est ekk"],
  ["eu", "Basque", "euskara", "Latn", "eus baq"],
  ["fa", "Persian", "فارسی", "Arab", "fas per pes prs"],
  ["fi", "Finnish", "suomi", "Latn", "fin"],
  ["fil", "Filipino", "Filipino", "Latn", "tl tgl"],
  ["fr", "French", "français", "Latn", "fra fre"],
  ["gl", "Galician", "galego", "Latn", "glg"],
  ["he", "Hebrew", "עברית", "Hebr", "iw heb"],
  ["hi", "Hindi", "हिन्दी", "Deva", "hin"],
  ["hr", "Croatian", "hrvatski", "Latn", "hrv"],
  ["hu", "Hungarian", "magyar", "Latn", "hun"],
  ["id", "Indonesian", "Bahasa Indonesia", "Latn", "in ind"],
  ["is", "Icelandic", "íslenska", "Latn", "isl ice"],
  ["it", "Italian", "italiano", "Latn", "ita"],
  ["ja", "Japanese", "日本語", "Hani Hira Kana", "jpn"],
  ["ka", "Georgian", "ქართული", "Geor", "kat geo"],
  ["ko", "Korean", "한국어", "Hang", "kor"],
  ["lt", "Lithuanian", "lietuvių", "Latn", "lit"],
  ["lv", "Latvian", "latviešu", "Latn", "lav lvs"],
  ["mk", "Macedonian", "македонски", "Cyrl", "mkd mac"],
  ["ms", "Malay", "Bahasa Melayu", "Latn", "msa may zsm"],
  ["nb", "Norwegian Bokmål", "norsk bokmål", "Latn", "no nob nor"],
  ["nl", "Dutch", "Nederlands", "Latn", "nld dut"],
  ["pl", "Polish", "polski", "Latn", "pol"],
  ["pt", "Portuguese", "português", "Latn", "por"],
  ["ro", "Romanian", "română", "Latn", "mo ron rum mol"],
  ["ru", "Russian", "русский", "Cyrl", "rus"],
  ["sk", "Slovak", "slovenčina", "Latn", "slk slo"],
  ["sl", "Slovenian", "slovenščina", "Latn", "slv"],
  ["sq", "Albanian", "shqip", "Latn", "sqi alb als"],
  ["sr", "Serbian", "српски", "Cyrl Latn", "sh srp"],
  ["sv", "Swedish", "svenska", "Latn", "swe"],
  ["ta", "Tamil", "தமிழ்", "Taml", "tam"],
  ["th", "Thai", "ไทย", "Thai", "tha"],
  ["tr", "Turkish", "Türkçe", "Latn", "tur"],
  ["uk", "Ukrainian", "українська", "Cyrl", "ukr"],
  ["ur", "Urdu", "اردو", "Arab", "urd"],
  ["vi", "Vietnamese", "Tiếng Việt", "Latn", "vie"],
  ["zh", "Chinese", "中文", "Hani", "zho chi cmn"],
];

/** The languages that clsts knows, by tag. After a change here, run `npm run languages`. */
export const catalogue: readonly CatalogueEntry[] = /* @__PURE__ */ ROWS.map(
  ([tag, name, nativeName, scripts, aliases]) => ({
    tag,
    name,
    nativeName,
    scripts: scripts.split(" "),
    direction: scripts === "Arab" || scripts === "Hebr" ? "rtl" : "ltr",
    aliases: aliases.split(" "),
  }),
);

/** Standards of one spoken language. Either pack of a pair reads the other's text well. */
export const TWINS: readonly (readonly [string, string])[] = [
  ["hr", "sr"],
  ["id", "ms"],
];

export function areTwins(first: string, second: string): boolean {
  return first !== second && TWINS.some((pair) => pair.includes(first) && pair.includes(second));
}
