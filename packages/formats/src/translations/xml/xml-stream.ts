import { peek } from "../../peek.js";
import type { TextStream } from "../text/text-stream.js";
import type { WholeText } from "../text/whole-text.js";
import { defineOwnEntities } from "./own-entities.js";
import { startOfSpace, withWholeTags } from "./whole-tags.js";
import type { XmlElement } from "./xml-tree.js";

const MAXIMUM_DEPTH = 200;
/** Trados embeds the whole original document in one element. */
const MAXIMUM_ITEM_LENGTH = 100_000_000;
/** The elements of TMX and XLIFF that can be as long as the file. */
const CONTAINERS = new Set(["body", "file", "group"]);

/** A whole element that lies directly in a container, or a container as it opens, still empty. */
export interface XmlItem {
  element: XmlElement;
  /** The containers around it, from the root inwards. */
  ancestors: readonly XmlElement[];
}

export interface XmlStream {
  /** Without its children. */
  root: XmlElement;
  /** The items within the file's lookahead, which `items` gives as well. */
  head: XmlItem[];
  /** Whether there may be items after the head. */
  continues: boolean;
  items: AsyncIterable<XmlItem[]>;
}

export async function openXml(file: TextStream): Promise<XmlStream> {
  const { head, all } = await peek(parseItems(file), file.lookahead);
  const items = head.flatMap((batch) => batch.items);
  async function* batches() {
    for await (const batch of all) yield batch.items;
  }
  const continues = file.head.length >= file.lookahead;
  return { root: items[0].element, head: items, continues, items: batches() };
}

/** The root of a locale file, with all that is in it. */
export async function readXmlTree({ text, fault }: WholeText): Promise<XmlElement> {
  const elements: XmlElement[] = [];
  for await (const { items } of parseItems({ head: text, pieces: [text], fault }, true)) {
    for (const { element, ancestors } of items) {
      ancestors.at(-1)?.children.push(element);
      if (ancestors.length === 0) elements.push(element);
    }
  }
  return elements[0];
}

type XmlText = Pick<TextStream, "head" | "fault"> & {
  pieces: AsyncIterable<string> | Iterable<string>;
};

/**
 * Yields items with the `length` of text that they took. Saxes loads nothing that a DOCTYPE names,
 * and expands none of its entities. Only a locale file gets its comments and its own short entities.
 */
async function* parseItems(file: XmlText, isLocale = false) {
  const { SaxesParser } = await import("saxes");
  const parser = new SaxesParser();
  // Templates often leave a blank line above the declaration.
  const skipped = Math.max(0, file.head.search(/\S/));
  const offset = () => skipped + parser.position;
  const open: XmlElement[] = [];
  const items: XmlItem[] = [];
  let ancestors: XmlElement[] = [];
  let prefix: string | undefined;
  let piece = "";
  let pieceStart = 0;
  let comment: string | undefined;

  function append(child: XmlElement | string): void {
    open.at(-1)?.children.push(child);
  }
  parser.on("error", (error) => {
    throw file.fault(offset() - 1, describeError(error, isLocale));
  });
  parser.on("opentag", ({ name: written, attributes }) => {
    const at = piece.lastIndexOf("<", offset() - pieceStart - 1);
    const start = pieceStart + at;
    if (ancestors.length + open.length >= MAXIMUM_DEPTH) {
      throw file.fault(start, `elements nest deeper than the limit of ${MAXIMUM_DEPTH}.`);
    }
    prefix ??= written.slice(0, written.indexOf(":") + 1);
    const name = written.startsWith(prefix) ? written.slice(prefix.length) : written;
    const indent = pieceStart + startOfSpace(piece, at);
    const element = { name, attributes, children: [], indent, start, end: start, comment };
    comment = undefined;
    if (open.length === 0 && (ancestors.length === 0 || isContainer(element))) {
      items.push({ element, ancestors });
      ancestors = [...ancestors, element];
    } else {
      append(element);
      open.push(element);
    }
  });
  parser.on("closetag", () => {
    comment = undefined;
    const element = open.pop();
    if (!element) ancestors = ancestors.slice(0, -1);
    else element.end = offset();
    if (element && open.length === 0) items.push({ element, ancestors });
  });
  parser.on("text", append);
  parser.on("cdata", append);
  if (isLocale) {
    parser.on("doctype", (doctype) => defineOwnEntities(doctype, parser.ENTITIES));
    parser.on("comment", (text) => {
      // One that follows an element on its line is about that element.
      const opening = file.head.lastIndexOf("<!--", offset() - "<!---->".length);
      if (/[\r\n]/.test(file.head.slice(startOfSpace(file.head, opening), opening))) comment = text;
    });
  }

  let reported = 0;
  async function* withinLimit(): AsyncGenerator<string> {
    let length = 0;
    for await (const text of file.pieces) {
      length += text.length;
      if (length - reported > MAXIMUM_ITEM_LENGTH) {
        const limit = MAXIMUM_ITEM_LENGTH.toLocaleString("en");
        const problem = `an element is longer than the limit of ${limit} characters. Is it closed?`;
        throw file.fault(open[0]?.start ?? reported, problem);
      }
      yield text;
    }
  }
  for await (piece of withWholeTags(withinLimit())) {
    parser.write(piece.slice(Math.max(0, skipped - pieceStart)));
    pieceStart += piece.length;
    if (items.length === 0) continue;
    yield { items: items.splice(0), length: pieceStart - reported };
    reported = pieceStart;
  }
  parser.close();
}

function describeError({ message }: Error, isLocale: boolean): string {
  const cause = message.replace(/^\d+:\d+: |\.$/g, "");
  const entities = isLocale ? "External or long entities" : "Entities from a DOCTYPE";
  const way = /entity/.test(cause)
    ? `Write the character itself, and & as &amp;. ${entities} are never expanded.`
    : "Correct it, or export the file again.";
  return `not well-formed XML (${cause}). ${way}`;
}

function isContainer({ name, attributes }: XmlElement): boolean {
  return CONTAINERS.has(name) && attributes.restype !== "x-gettext-plurals";
}
