import type { Span } from "../../span.js";

export interface XmlElement extends Span {
  /** Without the prefix, if that is the root's. Other vocabularies keep theirs. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: (XmlElement | string)[];
  /** Where the white space before it starts. */
  indent: number;
  /** The comment that stands just before it, in a file that is held whole. */
  comment?: string;
}

/** The child elements, or those of one name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const isWanted = (child: XmlElement | string): child is XmlElement =>
    typeof child !== "string" && (name === undefined || child.name === name);
  return parent?.children.filter(isWanted) ?? [];
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(parent, name).at(0);
}

export function textOf({ children }: XmlElement): string {
  return children.map((child) => (typeof child === "string" ? child : textOf(child))).join("");
}

/** How many elements of these names lie anywhere below. */
export function countBelow(parent: XmlElement, names: string[]): number {
  let count = 0;
  for (const child of parent.children) {
    if (typeof child !== "string")
      count += Number(names.includes(child.name)) + countBelow(child, names);
  }
  return count;
}

/** An element and the white space before it, so that taking it out leaves no empty line. */
export function spanWithIndent({ indent, end }: XmlElement): Span {
  return { start: indent, end };
}
