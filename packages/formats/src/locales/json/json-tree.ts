import type { Node, ParseError } from "jsonc-parser";
import type { WholeText } from "../../translations/text/whole-text.js";

const MAXIMUM_DEPTH = 200;

/** JSON with its positions. Comments and trailing commas are allowed. */
export async function parseJson(
  file: Pick<WholeText, "text" | "fault">,
): Promise<Node | undefined> {
  const { parseTree, printParseErrorCode, visit } = await import("jsonc-parser");
  // The parser recurses, so the depth is checked before it can exhaust the stack.
  let depth = 0;
  function enter(offset: number): void {
    if (++depth > MAXIMUM_DEPTH)
      throw file.fault(offset, `values nest deeper than the limit of ${MAXIMUM_DEPTH}.`);
  }
  const leave = () => void depth--;
  visit(file.text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
  });

  const errors: ParseError[] = [];
  const root = parseTree(file.text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return root;
  const cause = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  throw file.fault(errors[0].offset, `not valid JSON (${cause}). Correct it there.`);
}

/** An object's names and values, in order. Any other node has none. */
export function membersOf(node: Node | undefined): [string, Node][] {
  if (node?.type !== "object") return [];
  return (node.children ?? []).map(({ children = [] }) => [children[0].value, children[1]]);
}

export function memberOf(node: Node | undefined, name: string): Node | undefined {
  if (node?.type !== "object") return undefined;
  return node.children?.findLast(({ children = [] }) => children[0].value === name)?.children?.[1];
}

/** The value of a member, if it is a string. */
export function stringOf(node: Node | undefined, name: string): string | undefined {
  const member = memberOf(node, name);
  return member?.type === "string" ? member.value : undefined;
}
