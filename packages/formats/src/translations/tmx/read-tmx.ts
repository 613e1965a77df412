import { type Contents, type Entry, Tally } from "../contents.js";
import {
  choosePair,
  distinctTags,
  foldTag,
  isVariant,
  type Languages,
  languageError,
  matchingTags,
} from "../languages.js";
import type { TextStream } from "../text/text-stream.js";
import { markedUpUnit, type TranslationUnit } from "../unit.js";
import { readMarkup } from "../xml/read-markup.js";
import type { XmlItem, XmlStream } from "../xml/xml-stream.js";
import {
  childOf,
  childrenOf,
  countBelow,
  spanWithIndent,
  textOf,
  type XmlElement,
} from "../xml/xml-tree.js";

export function readTmx(file: TextStream, xml: XmlStream, wanted: Languages): Contents {
  function languageOf({ attributes, start }: XmlElement): string {
    // TMX 1.1 has `lang`.
    const tag = attributes["xml:lang"] ?? attributes.lang;
    if (tag) return tag;
    throw file.fault(start, "a <tuv> names no language. Give it xml:lang.");
  }

  function markupOf(variant: XmlElement) {
    const segment = childOf(variant, "seg");
    if (segment) return readMarkup(segment, unread);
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
  // Where the header leaves the source open, the units may name it.
  const original = xml.head
    .map(({ element }) => element.attributes.srclang)
    .find((tag) => tag && foldTag(tag) !== "*all*");
  const seen = new Set(
    xml.head.filter(isUnit).flatMap(({ element }) => childrenOf(element, "tuv").map(languageOf)),
  );
  // A language that was asked for may first appear beyond the head.
  const awaited = (xml.continues ? [wanted.from, wanted.to] : [])
    .filter((tag) => tag !== undefined)
    .filter((tag) => matchingTags(tag, [...seen]).length === 0);
  const choose = (tags: string[]) =>
    tags.length === 0 ? undefined : choosePair(file.name, distinctTags(tags), wanted, original);
  const pair = choose([...seen, ...awaited]);

  async function* entries(): AsyncGenerator<Entry[]> {
    for await (const items of xml.items) {
      yield items
        .filter(isUnit)
        .map(({ element }) => ({ ...spanWithIndent(element), units: unitsOf(element) }));
    }
    // Fails if the languages of the whole file do not allow the choice.
    if (choose([...seen]) && !pair) {
      throw languageError(file.name, "has no text near its start", [...seen]);
    }
  }

  function unitsOf(element: XmlElement): TranslationUnit[] {
    const variants = childrenOf(element, "tuv");
    for (const variant of variants) seen.add(languageOf(variant));
    if (!pair) return [];
    const { from, to } = pair;
    const [source, target] = [pick(variants, from, to), pick(variants, to, from)];
    if (!source) {
      unread.add("units with no source text");
      return [];
    }
    const unit = markedUpUnit(
      file.lines.lineAt(element.start),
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
    return [unit];
  }
  return { format: "tmx", ...(pair ?? wanted), entries: entries(), unread };
}

function isUnit({ element, ancestors }: XmlItem): boolean {
  return element.name === "tu" && ancestors.length === 2 && ancestors[1].name === "body";
}
