import { escapeTsv } from "../escape.js";
import { NOT_IN_XML } from "../escape-xml.js";
import { Tally } from "./contents.js";
import { FORMULA } from "./rows/write-rows.js";
import { codesOf, type Translation, type TranslationFormat } from "./unit.js";
import { labelCodes, NOT_IN_ID } from "./xml/label-codes.js";

type Feature = "blanks" | "displays" | "drafts" | "equivalents" | "markup" | "plurals";

const FEATURES: Record<TranslationFormat, Feature[]> = {
  tmx: ["markup"],
  xliff: ["blanks", "drafts", "equivalents", "markup", "plurals"],
  xliff2: ["blanks", "displays", "drafts", "equivalents", "markup"],
  po: ["blanks", "drafts", "plurals"],
  csv: [],
  tsv: [],
  jsonl: ["drafts", "plurals"],
};

export interface FittedTranslations {
  units: Translation[];
  /** What the format has no place for, counted by a plural noun. */
  dropped: ReadonlyMap<string, number>;
  /** What `writeTranslations` will have to spell differently. */
  changed: ReadonlyMap<string, number>;
}

/**
 * The units that belong in a format, and an account of what writing them loses. Formats of finished
 * pairs get no untranslated units, and a draft is left out where it could not be marked as one.
 */
export function fitTranslations(all: Translation[], format: TranslationFormat): FittedTranslations {
  const [dropped, changed] = [new Tally(), new Tally()];
  const lacks = (feature: Feature) => !FEATURES[format].includes(feature);
  const units: Translation[] = [];
  const seen = new Set<string>();
  for (const unit of all) {
    if (unit.target === undefined && lacks("blanks")) dropped.add("untranslated units");
    else if (unit.fuzzy && lacks("drafts")) dropped.add("fuzzy units");
    else units.push(unit);
  }
  for (const unit of units) {
    const { source, target = "", id = "", context = "", markup } = unit;
    if (markup && lacks("markup")) {
      dropped.add("inline codes", codesOf([...markup.source, ...markup.target]).length);
    } else if (markup) {
      for (const code of labelCodes(markup, format).flat()) {
        if (code.id !== "" && code.label !== code.id) changed.add("ids of inline codes");
        if (code.equivalent && lacks("equivalents"))
          dropped.add("equivalent texts of inline codes");
        if (code.display && lacks("displays")) dropped.add("display texts of inline codes");
      }
    }
    if (unit.plural && lacks("plurals")) dropped.add("links between plural forms");
    for (const text of [source, target, id, context]) {
      const change = changeOfText(text, format);
      if (change) changed.add(change);
    }
    if (format.startsWith("xliff") && id !== "") {
      const isInvalid = format === "xliff2" && id.search(NOT_IN_ID) >= 0;
      if (isInvalid || seen.has(id)) changed.add("ids that were repeated or not valid");
      seen.add(id);
    }
    if (format === "po" && !unit.plural?.form) {
      const key = JSON.stringify([unit.context, source]);
      if (seen.has(key)) changed.add("repeated entries given a context of their own");
      seen.add(key);
    }
  }
  return { units, dropped, changed };
}

function changeOfText(text: string, format: TranslationFormat): string | undefined {
  if (format === "csv" && FORMULA.test(text)) return "formulas guarded by an apostrophe";
  if (format === "tsv" && escapeTsv(text) !== text) {
    return "texts given backslash escapes or a leading apostrophe";
  }
  if ((format === "tmx" || format === "xliff") && text.search(NOT_IN_XML) >= 0) {
    return "texts with U+FFFD for a character that XML cannot hold";
  }
  return undefined;
}
