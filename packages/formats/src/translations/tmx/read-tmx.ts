import {
  choosePair,
  distinctTags,
  foldTag,
  type Languages,
  languageError,
  matchingTags,
} from "../../language-tags.js";
import type { Contents, Entry } from "../contents.js";
import { Tally } from "../tally.js";
import type { TextStream } from "../text/text-stream.js";
import type { TranslationUnit } from "../unit.js";
import type { XmlItem, XmlStream } from "../xml/xml-stream.js";
import { spanWithIndent, type XmlElement } from "../xml/xml-tree.js";
import { tmxUnits, variantsOf } from "./tmx-unit.js";

export function readTmx(file: TextStream, xml: XmlStream, wanted: Languages): Contents {
  const unread = new Tally();
  // Where the header leaves the source open, the units may name it.
  const original = xml.head
    .map(({ element }) => element.attributes.srclang)
    .find((tag) => tag && foldTag(tag) !== "*all*");
  const languagesOf = (unit: XmlElement) => variantsOf(file, unit).map(({ language }) => language);
  const seen = new Set(xml.head.filter(isUnit).flatMap(({ element }) => languagesOf(element)));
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
    for (const language of languagesOf(element)) seen.add(language);
    return pair ? tmxUnits(file, element, pair, unread) : [];
  }
  return { format: "tmx", ...(pair ?? wanted), entries: entries(), unread };
}

function isUnit({ element, ancestors }: XmlItem): boolean {
  return element.name === "tu" && ancestors.length === 2 && ancestors[1].name === "body";
}
