import type { Languages } from "../../language-tags.js";
import type { Contents, Entry } from "../contents.js";
import { orient } from "../orient.js";
import { Tally } from "../tally.js";
import type { TextStream } from "../text/text-stream.js";
import type { XmlItem, XmlStream } from "../xml/xml-stream.js";
import { childrenOf, countBelow, spanWithIndent, type XmlElement } from "../xml/xml-tree.js";
import { chooseFiles, type FileChoice } from "./choose-files.js";
import { xliffUnits } from "./xliff-units.js";

/** XLIFF 1.x and 2.x. */
export function readXliff(
  file: TextStream,
  xml: XmlStream,
  wanted: Languages,
  withLocked = false,
): Contents {
  const { version = "", srcLang, trgLang } = xml.root.attributes;
  const isSecond = version.startsWith("2") || srcLang !== undefined;
  const files = xml.head.filter(isFile).map(({ element }) => element);
  const choice: FileChoice = isSecond
    ? { from: srcLang || undefined, to: trgLang || undefined, includes: () => true }
    : chooseFiles(file.name, files, wanted, xml.continues);
  const unread = new Tally();
  const { ofTransUnit, ofPluralGroup, ofUnit } = xliffUnits(file, unread);

  function entriesOf(element: XmlElement, inherited: boolean): Entry[] {
    const { translate, restype } = element.attributes;
    const translatable = translate === undefined ? inherited : translate !== "no";
    const isPlural = restype === "x-gettext-plurals";
    if (!isPlural && element.name !== (isSecond ? "unit" : "trans-unit")) {
      return childrenOf(element).flatMap((child) => entriesOf(child, translatable));
    }
    if (!(translatable || withLocked) || restype === "x-gettext-domain-header") {
      unread.add("units that are not to be translated");
      return [];
    }
    const read = isSecond ? ofUnit : isPlural ? ofPluralGroup : ofTransUnit;
    const units = read(element).map((unit) => (translatable ? unit : { ...unit, locked: true }));
    return [{ ...spanWithIndent(element), units }];
  }

  function readItem(item: XmlItem): Entry[] {
    const { element, ancestors } = item;
    if (isFile(item) && !choice.includes(element)) unread.add("files in other languages");
    // An entry of no units lets the stream move past what is not read.
    const passed = [{ ...spanWithIndent(element), units: [] }];
    if (ancestors[1]?.name !== "file" || !choice.includes(ancestors[1])) return passed;
    const around = { ...element, children: [element] };
    unread.add("alternative translations", countBelow(around, ["alt-trans", "mtc:match"]));
    unread.add("binary units", countBelow(around, ["bin-unit"]));
    const ruling = ancestors.findLast(({ attributes }) => attributes.translate !== undefined);
    const entries = entriesOf(element, ruling?.attributes.translate !== "no");
    const read = entries.flatMap(({ units }) => units.flatMap(({ notes = [] }) => notes));
    unread.add("notes", countBelow(around, ["note"]) - read.length);
    return entries.length > 0 ? entries : passed;
  }

  async function* entries(): AsyncGenerator<Entry[]> {
    for await (const items of xml.items) yield items.flatMap(readItem);
    choice.confirm?.();
  }
  const { from, to } = choice;
  const format = isSecond ? "xliff2" : "xliff";
  // Past the head, only a choice of languages lets files in other ones pass.
  const mayLeaveOut = xml.continues && (wanted.from ?? wanted.to) !== undefined;
  const isAsWritten =
    isSecond || (version === "1.2" && !mayLeaveOut && files.every(choice.includes));
  return orient(file.name, { format, from, to, isAsWritten, entries: entries(), unread }, wanted);
}

function isFile({ element, ancestors }: XmlItem): boolean {
  return element.name === "file" && ancestors.length === 1;
}
