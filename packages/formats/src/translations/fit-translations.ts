import { NOT_IN_XML } from "../escape-xml.js";
import { hasMarkup, spellCode, spellCodes } from "./spell-codes.js";
import type { Tally } from "./tally.js";
import { codesOf, type Translation, type TranslationFormat } from "./unit.js";
import { stateIn } from "./xliff/states.js";
import { labelCodes } from "./xml/label-codes.js";

type Feature = "blanks" | "displays" | "drafts" | "equivalents" | "locks" | "notes" | "plurals";

const FEATURES: Record<TranslationFormat, Feature[]> = {
  tmx: ["notes"],
  xliff: ["blanks", "drafts", "equivalents", "locks", "notes", "plurals"],
  xliff2: ["blanks", "displays", "drafts", "equivalents", "locks", "notes"],
  po: ["blanks", "drafts", "notes", "plurals"],
  csv: [],
  tsv: [],
  jsonl: ["drafts", "plurals"],
};

export interface Losses {
  /** Whole units that do not belong in the format. */
  omitted: Tally;
  /** What it has no place for in the others. */
  dropped: Tally;
  /** What has to be spelled differently. */
  changed: Tally;
}

/**
 * The units that belong in a format. Formats of finished pairs get no untranslated units, and a
 * draft is left out where it could not be marked as one.
 */
export function fitTranslations(
  all: Translation[],
  format: TranslationFormat,
  losses: Losses,
): Translation[] {
  const units: Translation[] = [];
  for (const unit of all) {
    if (unit.locked && lacks(format, "locks"))
      losses.omitted.add("units that are not to be translated");
    else if (unit.target === undefined && lacks(format, "blanks"))
      losses.omitted.add("untranslated units");
    else if (unit.fuzzy && lacks(format, "drafts")) losses.omitted.add("fuzzy units");
    else units.push(unit);
  }
  for (const unit of units) countLosses(unit, format, losses);
  return [...spellCodes(units, format)];
}

function countLosses(
  unit: Translation,
  format: TranslationFormat,
  { dropped, changed }: Losses,
): void {
  const { source, target = "", id = "", context = "", markup } = unit;
  if (markup && !hasMarkup(format)) {
    const codes = codesOf([...markup.source, ...markup.target]);
    dropped.add("inline codes", codes.filter((code) => !spellCode(code, format)).length);
  } else if (markup) {
    for (const code of labelCodes(markup, format).flat()) {
      if (code.id !== "" && code.label !== code.id) changed.add("ids of inline codes");
      if (code.equivalent && lacks(format, "equivalents"))
        dropped.add("equivalent texts of inline codes");
      if (code.display && lacks(format, "displays")) dropped.add("display texts of inline codes");
    }
  }
  if (losesState(unit, format)) dropped.add("states");
  if (lacks(format, "notes")) dropped.add("notes", unit.notes?.length ?? 0);
  if (unit.attributes && unit.attributes.format !== format) {
    // That a draft is not approved goes without saying.
    const { approved, ...others } = unit.attributes.values;
    dropped.add("attributes", Object.keys(others).length + Number(approved === "yes"));
  }
  // PO and XLIFF 1.2 number their forms, and have no place for CLDR's names.
  const isNamed = typeof unit.plural?.form === "string" && format !== "jsonl";
  if (isNamed || (unit.plural && lacks(format, "plurals")))
    dropped.add("links between plural forms");
  if (format === "tmx" || format === "xliff") {
    const unfit = [source, target, id, context].filter((text) => text.search(NOT_IN_XML) >= 0);
    changed.add("texts with U+FFFD for a character that XML cannot hold", unfit.length);
  }
}

/** The state of a draft lives on as its mark. */
function losesState(unit: Translation, format: TranslationFormat): boolean {
  if (unit.state === undefined || unit.fuzzy) return false;
  return (format !== "xliff" && format !== "xliff2") || stateIn(format, unit) === "translated";
}

function lacks(format: TranslationFormat, feature: Feature): boolean {
  return !FEATURES[format].includes(feature);
}
