// One `tu` of TMX, which holds a `tuv` for each of its languages.
import { foldTag, isVariant, type Languages } from "../../language-tags.js";
import type { Tally } from "../tally.js";
import type { TextStream } from "../text/text-stream.js";
import { type Markup, markedUpUnit, type TranslationUnit } from "../unit.js";
import { ownAttributes } from "../xml/own-attributes.js";
import { readMarkup } from "../xml/read-markup.js";
import { childOf, childrenOf, countBelow, textOf, type XmlElement } from "../xml/xml-tree.js";

interface Variant {
  language: string;
  element: XmlElement;
}

export function variantsOf(file: TextStream, unit: XmlElement): Variant[] {
  return childrenOf(unit, "tuv").map((element) => {
    // TMX 1.1 has `lang`.
    const language = element.attributes["xml:lang"] ?? element.attributes.lang;
    if (language) return { language, element };
    throw file.fault(element.start, "a <tuv> names no language. Give it xml:lang.");
  });
}

/** The unit in two of its languages, or none if it lacks the first. */
export function tmxUnits(
  file: TextStream,
  element: XmlElement,
  { from, to }: Required<Languages>,
  unread: Tally,
): TranslationUnit[] {
  function markupOf(variant: XmlElement): Markup {
    const segment = childOf(variant, "seg");
    if (segment) return readMarkup(segment, unread);
    throw file.fault(variant.start, "a <tuv> has no <seg>. Put its text in one.");
  }

  const variants = variantsOf(file, element);
  const [source, target] = [pick(variants, from, to), pick(variants, to, from)];
  if (!source) {
    unread.add("units with no source text");
    return [];
  }
  const line = file.lines.lineAt(element.start);
  const unit = markedUpUnit(line, markupOf(source), target && markupOf(target));
  const context = childrenOf(element, "prop").find((prop) => prop.attributes.type === "x-context");
  if (element.attributes.tuid) unit.id = element.attributes.tuid;
  if (context) unit.context = textOf(context);
  unread.add("other languages' texts", variants.length - (target ? 2 : 1));
  unread.add("notes and properties", countBelow(element, ["note", "prop"]) - (context ? 1 : 0));
  for (const { attributes } of target ? [source, target] : [source]) {
    unread.add("attributes of single texts", Object.keys(attributes).length - 1);
  }
  return [Object.assign(unit, ownAttributes(element, "tmx", ["tuid", "srclang"], unread))];
}

/** Merged memories mix `en` and `en-US`, so a unit's only variant stands in for the language. */
function pick(variants: Variant[], tag: string, otherSide: string): XmlElement | undefined {
  const exact = variants.find(({ language }) => foldTag(language) === foldTag(tag));
  if (exact) return exact.element;
  const regional = variants.filter(
    ({ language }) => isVariant(language, tag) && foldTag(language) !== foldTag(otherSide),
  );
  return regional.length === 1 ? regional[0].element : undefined;
}
