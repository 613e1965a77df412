import type { Node } from "jsonc-parser";
import type { Span } from "../../span.js";
import type { WholeText } from "../../translations/text/whole-text.js";

/** What to take out of an object to be rid of the members with some values, at any depth. */
export function jsonCuts(file: WholeText, object: Node, goes: ReadonlySet<Node>): Span[] {
  const properties = object.children ?? [];
  const values = properties.map(({ children = [] }) => children[1]);
  const lastKept = values.findLastIndex((value) => !goes.has(value));
  return properties.flatMap((property, index) => {
    const value = values[index];
    if (!goes.has(value)) return value.type === "object" ? jsonCuts(file, value, goes) : [];
    const comma = commaAfter(file.text, property);
    // With no comma of its own to take along, the last property takes the one above.
    const isLast =
      index === lastKept + 1 && !commaAfter(file.text, properties[properties.length - 1]);
    const above = isLast && lastKept >= 0 ? commaAfter(file.text, properties[lastKept]) : undefined;
    return [above, spanOfProperty(file, property), comma].filter((span) => span !== undefined);
  });
}

/** With the white space before it, unless that ends a line comment. */
function spanOfProperty({ text, lineAt, startOfLine }: WholeText, { offset, length }: Node): Span {
  let start = offset;
  while (/\s/.test(text[start - 1])) start--;
  const before =
    lineAt(start) < lineAt(offset) ? text.slice(startOfLine(lineAt(start)), start) : "";
  const followsComment = before.replace(/"(?:[^"\\]|\\.)*"/g, "").includes("//");
  return { start: followsComment ? offset : start, end: offset + length };
}

function commaAfter(text: string, { offset, length }: Node): Span | undefined {
  const gap = /(?:\s|\/\/[^\r\n]*[\r\n]|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/y;
  gap.lastIndex = offset + length;
  return gap.test(text) ? { start: gap.lastIndex - 1, end: gap.lastIndex } : undefined;
}
