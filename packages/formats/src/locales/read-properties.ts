import type { WholeText } from "../translations/text/whole-text.js";
import { type Block, inBlocks, type LocaleContents } from "./locale.js";

/** A lone backslash that continues nothing, a comment, or a line with its continuations. */
const LOGICAL_LINE =
  /([ \t\f]*\\(?![^\r\n]))|[ \t\f]*[#!][^\r\n]*|(?:\\(?:\r\n|[\s\S])|[^\\\r\n]+)+/g;

/** Java's `.properties`. The comments directly above a property are its note. */
export async function readProperties(file: WholeText): Promise<LocaleContents> {
  const blocks: Block[] = [];
  let comments: string[] = [];
  for (const node of await parseNodes(file)) {
    if (node.type === "property") {
      const note = comments.join("\n").trim();
      const line = node.startingLineNumber;
      blocks.push({
        start: file.startOfLine(line),
        end: file.startOfLine(node.endingLineNumber + 1),
        entries: [{ key: node.key, line, text: node.value, ...(note && { note }) }],
      });
    }
    if (node.type === "comment") comments.push(node.body.trim());
    else comments = [];
  }
  return { format: "properties", ...inBlocks(blocks) };
}

async function parseNodes(file: WholeText) {
  const { Properties } = await import("properties-file/parser");
  function parse(content: string) {
    try {
      return new Properties(content).nodes;
    } catch {
      return undefined;
    }
  }
  // To Java a lone backslash is a blank line, but the parser would join the next line to it.
  const text = file.text.replace(LOGICAL_LINE, (line, lone) =>
    lone ? " ".repeat(line.length) : line,
  );
  const nodes = parse(text);
  if (nodes) return nodes;
  // The format has only one fault, and the parser does not say where it is.
  const broken = [...text.matchAll(LOGICAL_LINE)].find(([line]) => !parse(line));
  const problem = "\\u needs four hexadecimal digits. Write a backslash as \\\\.";
  throw file.fault(broken?.index ?? 0, problem);
}
