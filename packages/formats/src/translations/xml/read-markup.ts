import type { Tally } from "../tally.js";
import type { InlineCode, Markup } from "../unit.js";
import { childrenOf, type XmlElement } from "./xml-tree.js";

/** The inline elements of TMX 1.4, XLIFF 1.2 and XLIFF 2.0, whose names do not conflict. */
const KINDS = new Map<string, InlineCode["kind"]>([
  ["bpt", "open"],
  ["bx", "open"],
  ["sc", "open"],
  ["ept", "close"],
  ["ex", "close"],
  ["ec", "close"],
  ["ph", "standalone"],
  ["x", "standalone"],
  ["ut", "standalone"],
  ["it", "standalone"],
]);

/** XLIFF 2's native codes, by id. */
export type OriginalData = Map<string | undefined, string>;

/** The text and codes of a `seg`, `source` or `target`. What has no place in them is counted. */
export function readMarkup(segment: XmlElement, unread: Tally, data?: OriginalData): Markup {
  // A closing names its opening by `i` or `rid`, but twins in two languages share `x` or `id`.
  const openings = new Map<string, string>();
  const stored = (reference?: string) => data?.get(reference) ?? "";

  function code(element: XmlElement, usual: InlineCode["kind"]): InlineCode {
    const { x, i, id, rid, startRef, pos = "", dataRef, equiv, disp } = element.attributes;
    const isolated = /^(begin|open)$/.test(pos) ? "open" : "close";
    const kind = pos ? isolated : usual;
    const link = i ?? rid ?? startRef ?? id ?? "";
    const own = x ?? id ?? link;
    if (kind === "open") openings.set(link, own);
    const opening = kind === "close" && !pos ? openings.get(link) : undefined;
    // A `sub`, such as a footnote, is translated, so it would make a code differ from its twin.
    unread.add("texts inside inline codes", childrenOf(element).length);
    const native =
      element.children.filter((child) => typeof child === "string").join("") || stored(dataRef);
    const equivalent = element.attributes["equiv-text"] ?? equiv;
    return {
      kind,
      id: opening ?? own,
      native,
      ...standIns(equivalent, disp),
      ...originalOf(element),
    };
  }

  function read(node: XmlElement | string): Markup {
    if (typeof node === "string") return [node];
    const { id = "", dataRefStart, dataRefEnd, hex = "", ctype, type } = node.attributes;
    const kind = KINDS.get(node.name);
    const isPair = node.name === "g" || node.name === "pc";
    if ((kind || isPair) && (ctype || type)) unread.add("types of inline codes");
    if (kind) return [code(node, kind)];
    if (node.name === "cp") {
      const point = Number.parseInt(hex, 16);
      return [point >= 0 && point <= 0x10ffff ? String.fromCodePoint(point) : "\ufffd"];
    }
    if (isDeletion(node)) {
      unread.add("tracked deletions");
      return [];
    }
    if (/^(hi|mrk|sm)$/.test(node.name)) unread.add("annotations");
    const inner = node.children.flatMap(read);
    if (!isPair) return inner;
    const { equivStart, equivEnd, dispStart, dispEnd } = node.attributes;
    const equivalent = node.attributes["equiv-text"] ?? equivStart;
    return [
      {
        kind: "open",
        id,
        native: stored(dataRefStart),
        ...standIns(equivalent, dispStart),
        ...originalOf(node),
      },
      ...inner,
      { kind: "close", id, native: stored(dataRefEnd), ...standIns(equivEnd, dispEnd) },
    ];
  }
  return segment.children.flatMap(read);
}

/** As Trados and memoQ track it. */
function isDeletion({ attributes }: XmlElement): boolean {
  return attributes.mtype === "x-sdl-deleted" || attributes["mq:tctype"] === "del";
}

function originalOf({ attributes: { copyOf } }: XmlElement) {
  return copyOf ? { copyOf } : {};
}

function standIns(equivalent?: string, display?: string) {
  return { ...(equivalent && { equivalent }), ...(display && { display }) };
}
