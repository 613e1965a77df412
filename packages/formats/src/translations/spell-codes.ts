// Inline codes in the formats that have only text.
import {
  groupPlurals,
  type InlineCode,
  type Markup,
  type Translation,
  type TranslationFormat,
  textOf,
} from "./unit.js";

/** A tag, an entity, or a control word of RTF. */
const FORMATTING = /^(?:[<&]|\{?\\)/;

export function hasMarkup(format: TranslationFormat): boolean {
  return format === "tmx" || format === "xliff" || format === "xliff2";
}

/**
 * The text that stands for a code. A program shows the messages of PO, so they keep all that they
 * can. A table is read for its words: it keeps variables, and no formatting.
 */
export function spellCode(code: InlineCode, format: TranslationFormat): string | undefined {
  const spellings = [code.native, code.equivalent, code.display].filter((text) => text);
  if (format === "po") return spellings.at(0);
  if (code.kind !== "standalone") return undefined;
  return spellings.find((text) => !FORMATTING.test(text ?? ""));
}

/** The units with their codes written into their texts, if the format has no other place for them. */
export function* spellCodes(
  units: Iterable<Translation>,
  format: TranslationFormat,
): Generator<Translation> {
  for (const group of groupPlurals(units)) {
    const hasCodes = !hasMarkup(format) && group.some(({ markup }) => markup);
    const forms = hasCodes ? group.map((unit) => spellUnit(unit, format)) : group;
    if (hasCodes && forms.length > 1) {
      const sources = forms.slice(0, 2).map(({ source }) => source);
      yield* forms.map((unit, form) => ({ ...unit, plural: { form, sources } }));
    } else yield* forms;
  }
}

function spellUnit({ markup, ...unit }: Translation, format: TranslationFormat): Translation {
  if (!markup) return unit;
  const spell = (side: Markup) =>
    textOf(
      side.map((piece) =>
        typeof piece === "string" ? piece : (spellCode(piece, format) ?? piece),
      ),
    );
  const target = unit.target === undefined ? undefined : spell(markup.target);
  return { ...unit, source: spell(markup.source), target };
}
