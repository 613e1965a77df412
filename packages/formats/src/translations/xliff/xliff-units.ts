// The units of one `trans-unit` or plural group of XLIFF 1, or of one `unit` of XLIFF 2.
import type { Tally } from "../contents.js";
import type { TextStream } from "../text/text-stream.js";
import { markedUpUnit, type TranslationUnit } from "../unit.js";
import { type OriginalData, readMarkup } from "../xml/read-markup.js";
import { childOf, childrenOf, textOf, type XmlElement } from "../xml/xml-tree.js";

interface Segment {
  /** The element whose line is reported. */
  element: XmlElement;
  id?: string;
  source?: XmlElement;
  target?: XmlElement;
  isDraft: boolean;
}

interface Shared {
  context?: string;
  data?: OriginalData;
}

export function xliffUnits(file: TextStream, unread: Tally) {
  function unitsOf(parent: XmlElement, segments: Segment[], { context, data }: Shared) {
    const { id } = parent.attributes;
    return segments.map(({ element, source, target, isDraft, id: own }, index) => {
      if (!source) {
        const problem = `a <${element.name}> has no <source>. Add it, or remove the unit.`;
        throw file.fault(element.start, problem);
      }
      const unit = markedUpUnit(
        file.lines.lineAt(element.start),
        readMarkup(source, unread, data),
        target && readMarkup(target, unread, data),
      );
      if (id) unit.id = segments.length > 1 ? `${id}:${own ?? index + 1}` : id;
      if (context) unit.context = context;
      if (isDraft && unit.target !== undefined) unit.fuzzy = true;
      return unit;
    });
  }

  function ofTransUnit(element: XmlElement, segments = segmentsOf(element)): TranslationUnit[] {
    return unitsOf(element, segments, { context: contextOf(element) });
  }

  function ofPluralGroup(group: XmlElement): TranslationUnit[] {
    const forms = childrenOf(group, "trans-unit").flatMap((form) =>
      ofTransUnit(form, [wholeOf(form)]),
    );
    const sources = forms.slice(0, 2).map(({ source }) => source);
    return forms.map((unit, form) => ({ ...unit, plural: { form, sources } }));
  }

  function ofUnit(unit: XmlElement): TranslationUnit[] {
    const originals = childrenOf(childOf(unit, "originalData"), "data");
    const data = new Map(
      originals.map((item) => [item.attributes.id, readMarkup(item, unread).join("")]),
    );
    const segments = childrenOf(unit, "segment").map((element) => ({
      ...wholeOf(element),
      id: element.attributes.id,
      isDraft: element.attributes.state === "initial",
    }));
    unread.add("parts between segments", childrenOf(unit, "ignorable").length);
    return unitsOf(unit, segments, { context: unit.attributes.name, data });
  }

  /** Tools such as Trados mark the sentences of a paragraph, and pair them by `mid`. */
  function segmentsOf(transUnit: XmlElement): Segment[] {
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

  return { ofTransUnit, ofPluralGroup, ofUnit };
}

function wholeOf(element: XmlElement): Segment {
  const [source, target] = [childOf(element, "source"), childOf(element, "target")];
  return {
    element,
    source,
    target,
    isDraft: /^(new$|needs-)/.test(target?.attributes.state ?? ""),
  };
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

function contextOf(transUnit: XmlElement): string | undefined {
  const { id, resname } = transUnit.attributes;
  const named = childrenOf(transUnit, "context-group")
    .flatMap((group) => childrenOf(group, "context"))
    .find(({ attributes }) =>
      /^x-(gettext-msgctxt|context)$/.test(attributes["context-type"] ?? ""),
    );
  if (named) return textOf(named);
  return resname === id ? undefined : resname;
}
