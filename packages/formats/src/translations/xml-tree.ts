import type { Span, WholeText } from "./whole-text.js";

const MAXIMUM_DEPTH = 200;

export interface XmlElement extends Span {
  /** Without the prefix, if that is the root's. Other vocabularies keep theirs. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: (XmlElement | string)[];
}

/** The root element. A DOCTYPE is passed over: saxes loads nothing and expands no entity of it. */
export async function parseXml(file: WholeText): Promise<XmlElement> {
  const { SaxesParser } = await import("saxes");
  const parser = new SaxesParser();
  // Templates often leave a blank line above the declaration.
  const skipped = file.text.search(/\S/);
  const offset = () => skipped + parser.position;
  const document: XmlElement = { name: "", attributes: {}, children: [], start: 0, end: 0 };
  const open = [document];
  let prefix: string | undefined;
  const append = (child: XmlElement | string) => open[open.length - 1].children.push(child);

  parser.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, "");
    const way = /entity/.test(cause)
      ? "Write the character itself, and & as &amp;. Entities from a DOCTYPE are never expanded."
      : "Correct it, or export the file again.";
    throw file.fault(offset() - 1, `not well-formed XML (${cause}). ${way}`);
  });
  parser.on("opentag", (tag) => {
    const start = file.text.lastIndexOf("<", offset() - 1);
    if (open.length > MAXIMUM_DEPTH) {
      throw file.fault(start, `elements nest deeper than the limit of ${MAXIMUM_DEPTH}.`);
    }
    prefix ??= tag.name.slice(0, tag.name.indexOf(":") + 1);
    const name = tag.name.startsWith(prefix) ? tag.name.slice(prefix.length) : tag.name;
    const element = { name, attributes: { ...tag.attributes }, children: [], start, end: start };
    append(element);
    open.push(element);
  });
  parser.on("closetag", () => {
    open[open.length - 1].end = offset();
    open.pop();
  });
  parser.on("text", append);
  parser.on("cdata", append);
  parser.write(file.text.slice(skipped)).close();
  return childrenOf(document)[0];
}

/** The child elements, or those of one name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = parent?.children.filter((child) => typeof child !== "string") ?? [];
  return name === undefined ? elements : elements.filter((child) => child.name === name);
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(parent, name).at(0);
}

export function textOf({ children }: XmlElement): string {
  return children.map((child) => (typeof child === "string" ? child : textOf(child))).join("");
}

/** How many elements of these names lie anywhere below. */
export function countBelow(parent: XmlElement, names: string[]): number {
  return childrenOf(parent).reduce(
    (count, child) => count + Number(names.includes(child.name)) + countBelow(child, names),
    0,
  );
}

/** An element and the white space before it, so that taking it out leaves no empty line. */
export function spanWithIndent({ text }: WholeText, { start, end }: Span): Span {
  while (start > 0 && " \t\r\n".includes(text[start - 1])) start--;
  return { start, end };
}
