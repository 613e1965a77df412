import { type Contents, type Entry, Tally } from "./contents.js";
import { choosePair, distinctTags, foldTag, isVariant, type Languages } from "./languages.js";
import { readMarkup } from "./read-markup.js";
import { markedUpUnit } from "./unit.js";
import type { WholeText } from "./whole-text.js";
import {
  childOf,
  childrenOf,
  countBelow,
  spanWithIndent,
  textOf,
  type XmlElement,
} from "./xml-tree.js";

export function readTmx(file: WholeText, root: XmlElement, wanted: Languages): Contents {
  function languageOf({ attributes, start }: XmlElement): string {
    // TMX 1.1 has `lang`.
    const tag = attributes["xml:lang"] ?? attributes.lang;
    if (tag) return tag;
    throw file.fault(start, "a <tuv> names no language. Give it xml:lang.");
  }

  function markupOf(variant: XmlElement) {
    const segment = childOf(variant, "seg");
    if (segment) return readMarkup(segment);
    throw file.fault(variant.start, "a <tuv> has no <seg>. Put its text in one.");
  }

  /** Merged memories mix `en` and `en-US`, so a unit's only variant stands in for the language. */
  function pick(variants: XmlElement[], tag: string, otherSide: string): XmlElement | undefined {
    const exact = variants.find((variant) => foldTag(languageOf(variant)) === foldTag(tag));
    if (exact) return exact;
    const regional = variants.filter((variant) => {
      const language = languageOf(variant);
      return isVariant(language, tag) && foldTag(language) !== foldTag(otherSide);
    });
    return regional.length === 1 ? regional[0] : undefined;
  }

  const unread = new Tally();
  const elements = childrenOf(childOf(root, "body"), "tu");
  const tags = distinctTags(elements.flatMap((unit) => childrenOf(unit, "tuv").map(languageOf)));
  if (tags.length === 0) return { format: "tmx", ...wanted, entries: [], unread };
  const original = childOf(root, "header")?.attributes.srclang;
  const { from, to } = choosePair(file.name, tags, wanted, original);

  const entries = elements.flatMap((element): Entry[] => {
    const variants = childrenOf(element, "tuv");
    const [source, target] = [pick(variants, from, to), pick(variants, to, from)];
    if (!source) {
      unread.add("units with no source text");
      return [];
    }
    const unit = markedUpUnit(
      file.lineAt(element.start),
      markupOf(source),
      target && markupOf(target),
    );
    const context = childrenOf(element, "prop").find(
      (prop) => prop.attributes.type === "x-context",
    );
    if (element.attributes.tuid) unit.id = element.attributes.tuid;
    if (context) unit.context = textOf(context);
    unread.add("other languages' texts", variants.length - (target ? 2 : 1));
    unread.add("notes and properties", countBelow(element, ["note", "prop"]) - (context ? 1 : 0));
    unread.add("annotations", countBelow(element, ["hi"]));
    return [{ ...spanWithIndent(file, element), units: [unit] }];
  });
  return { format: "tmx", from, to, entries, unread };
}
