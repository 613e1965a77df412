import type { Tally } from "../tally.js";
import { childOf, type XmlElement } from "../xml/xml-tree.js";
import { isDraft } from "./states.js";

/** The elements that hold one text and its translation. */
export interface Segment {
  /** The element whose line is reported. */
  element: XmlElement;
  id?: string;
  source?: XmlElement;
  target?: XmlElement;
  state?: string;
  isDraft: boolean;
}

/** Tools such as Trados mark the sentences of a paragraph, and pair them by `mid`. */
export function segmentsOf(transUnit: XmlElement, unread: Tally): Segment[] {
  const whole = wholeOf(transUnit);
  const segmented = childOf(transUnit, "seg-source");
  const [sources, targets] = [marksOf(segmented), marksOf(whole.target)];
  const byId = new Map(targets.marks.map((mark) => [mark.attributes.mid, mark]));
  const ids = new Set(sources.marks.map((mark) => mark.attributes.mid));
  const isPaired =
    ids.size === sources.marks.length &&
    byId.size === targets.marks.length &&
    [...byId.keys()].every((id) => ids.has(id));
  if (ids.size === 0 || !isPaired || targets.hasLooseText) return [whole];
  unread.add("parts between segments", sources.between);
  return sources.marks.map((source) => {
    const id = source.attributes.mid;
    return { ...whole, id, source, target: byId.get(id) };
  });
}

export function wholeOf(element: XmlElement): Segment {
  const [source, target] = [childOf(element, "source"), childOf(element, "target")];
  const state = target?.attributes.state;
  return { element, source, target, state, isDraft: isDraft(state ?? "") };
}

/** The marked segments of a side, which may lie inside codes, and what else it holds. */
function marksOf(side: XmlElement | undefined) {
  const found = { marks: [] as XmlElement[], between: 0, hasLooseText: false };
  function visit(node: XmlElement | string): void {
    if (typeof node !== "string" && node.attributes.mtype === "seg") {
      found.marks.push(node);
      return;
    }
    found.between++;
    if (typeof node === "string") found.hasLooseText ||= /[\p{L}\p{N}]/u.test(node);
    else if (node.name === "g" || node.name === "mrk") node.children.forEach(visit);
  }
  side?.children.forEach(visit);
  return found;
}
