import type { WholeText } from "../translations/text/whole-text.js";
import { type Block, inBlocks, type LocaleContents } from "./locale.js";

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
  try {
    return new Properties(file.text).nodes;
  } catch (error) {
    // This is the only fault that the format has, and the parser does not say where it is.
    const escapes = file.text.matchAll(/^[ \t\f]*[#!].*|\\(?:(u(?![\da-fA-F]{4}))|.)/gm);
    for (const { 1: malformed, index } of escapes) {
      if (malformed) {
        throw file.fault(index, "\\u needs four hexadecimal digits. Write a backslash as \\\\.");
      }
    }
    throw error;
  }
}
