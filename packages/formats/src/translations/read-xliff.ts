import { chooseFiles, type FileChoice } from "./choose-files.js";
import { type Contents, type Entry, Tally } from "./contents.js";
import type { Languages } from "./languages.js";
import { orient } from "./orient.js";
import { readMarkup } from "./read-markup.js";
import type { TextStream } from "./text-stream.js";
import { markedUpUnit, type TranslationUnit } from "./unit.js";
import type { XmlItem, XmlStream } from "./xml-stream.js";

import {
  childOf,
  childrenOf,
  countBelow,
  spanWithIndent,
  textOf,
  type XmlElement,
} from "./xml-tree.js";

/** XLIFF 1.x and 2.x. */
export function readXliff(file: TextStream, xml: XmlStream, wanted: Languages): Contents {
  const { version = "", srcLang, trgLang } = xml.root.attributes;
  const isSecond = version.startsWith("2") || srcLang !== undefined;
  const files = xml.head.filter(isFile).map(({ element }) => element);
  const choice: FileChoice = isSecond
    ? { from: srcLang || undefined, to: trgLang || undefined, includes: () => true }
    : chooseFiles(file.name, files, wanted, xml.continues);
  const unread = new Tally();

  function entriesOf(element: XmlElement, inherited: boolean): Entry[] {
    const { translate, restype } = element.attributes;
    const translatable = translate === undefined ? inherited : translate !== "no";
    const isPlural = restype === "x-gettext-plurals";
    if (!isPlural && element.name !== (isSecond ? "unit" : "trans-unit")) {
      const children = element.name === "bin-unit" ? [] : childrenOf(element);
      return children.flatMap((child) => entriesOf(child, translatable));
    }
    if (!translatable || restype === "x-gettext-domain-header") {
      unread.add("units that are not to be translated");
      return [];
    }
    const read = isSecond ? segmentsOf : isPlural ? pluralFormsOf : transUnitOf;
    return [{ ...spanWithIndent(element), units: [read(file, element)].flat() }];
  }

  function readItem(item: XmlItem): Entry[] {
    const { element, ancestors } = item;
    if (isFile(item) && !choice.includes(element)) unread.add("files in other languages");
    // An entry of no units lets the stream move past what is not read.
    const passed = [{ ...spanWithIndent(element), units: [] }];
    if (ancestors[1]?.name !== "file" || !choice.includes(ancestors[1])) return passed;
    const around = { ...element, children: [element] };
    unread.add("notes", countBelow(around, ["note"]));
    unread.add("alternative translations", countBelow(around, ["alt-trans", "mtc:match"]));
    unread.add("annotations", countBelow(around, ["mrk", "sm"]));
    const ruling = ancestors.findLast(({ attributes }) => attributes.translate !== undefined);
    const entries = entriesOf(element, ruling?.attributes.translate !== "no");
    return entries.length > 0 ? entries : passed;
  }

  async function* entries(): AsyncGenerator<Entry[]> {
    for await (const items of xml.items) yield items.flatMap(readItem);
    choice.confirm?.();
  }
  const { from, to } = choice;
  const format = isSecond ? "xliff2" : "xliff";
  return orient(file.name, { format, from, to, entries: entries(), unread }, wanted);
}

function isFile({ element, ancestors }: XmlItem): boolean {
  return element.name === "file" && ancestors.length === 1;
}

function sidesOf(
  file: TextStream,
  element: XmlElement,
  data?: Map<string | undefined, string>,
): TranslationUnit {
  const [source, target] = ["source", "target"].map((name) => {
    const side = childOf(element, name);
    return side && readMarkup(side, data);
  });
  if (source) return markedUpUnit(file.lines.lineAt(element.start), source, target);
  throw file.fault(
    element.start,
    `a <${element.name}> has no <source>. Add it, or remove the unit.`,
  );
}

function transUnitOf(file: TextStream, element: XmlElement): TranslationUnit {
  const unit = sidesOf(file, element);
  const { id, resname } = element.attributes;
  const named = childrenOf(element, "context-group")
    .flatMap((group) => childrenOf(group, "context"))
    .find(({ attributes }) =>
      /^x-(gettext-msgctxt|context)$/.test(attributes["context-type"] ?? ""),
    );
  const context = named ? textOf(named) : resname !== id && resname;
  const state = childOf(element, "target")?.attributes.state ?? "";
  if (id) unit.id = id;
  if (context) unit.context = context;
  if (unit.target !== undefined && /^(new$|needs-)/.test(state)) unit.fuzzy = true;
  return unit;
}

function pluralFormsOf(file: TextStream, group: XmlElement): TranslationUnit[] {
  const forms = childrenOf(group, "trans-unit").map((element) => transUnitOf(file, element));
  const sources = forms.slice(0, 2).map(({ source }) => source);
  return forms.map((unit, form) => ({ ...unit, plural: { form, sources } }));
}

function segmentsOf(file: TextStream, element: XmlElement): TranslationUnit[] {
  const { id, name } = element.attributes;
  const originals = childrenOf(childOf(element, "originalData"), "data");
  const data = new Map(originals.map((item) => [item.attributes.id, readMarkup(item).join("")]));
  const segments = childrenOf(element, "segment");
  return segments.map((segment, index) => {
    const unit = sidesOf(file, segment, data);
    if (id) unit.id = segments.length > 1 ? `${id}:${segment.attributes.id ?? index + 1}` : id;
    if (name) unit.context = name;
    if (unit.target !== undefined && segment.attributes.state === "initial") unit.fuzzy = true;
    return unit;
  });
}
