import { codeOf, inputError } from "@clsts/errors";
import { SaxesParser } from "saxes";
import { unpack } from "./archive.js";
import { Blocks } from "./blocks.js";
import { wholeText } from "./whole.js";

const BODY = /^word\/document\d*\.xml$/;
const NOTES = ["word/footnotes.xml", "word/endnotes.xml"];

/** Tracked deletions, a text box's second copy for old readers, and phonetic guides. */
const UNREAD = new Set(["del", "moveFrom", "Fallback", "rt"]);
const CHARACTERS = new Map([
  ["tab", " "],
  ["ptab", " "],
  ["noBreakHyphen", "-"],
]);

/** The body of a Word document and then its notes, or nothing if the archive is something else. */
export async function docxText(name: string, bytes: Uint8Array): Promise<string | undefined> {
  try {
    const parts = unpack(name, bytes, (path) => BODY.test(path) || NOTES.includes(path));
    const body = [...parts.keys()].find((path) => BODY.test(path));
    if (body === undefined) return undefined;
    const blocks = new Blocks();
    for (const path of [body, ...NOTES]) {
      const part = parts.get(path);
      if (part) readPart(await wholeText(name, part, {}), blocks);
    }
    return blocks.text();
  } catch (error) {
    if (codeOf(error) === "CLSTS_FILE_TOO_LARGE") throw error;
    const message = `${name} is a damaged Word document, EPUB book or zip archive. Copy or save it again.`;
    throw inputError("CLSTS_INVALID_DOCUMENT", message, error);
  }
}

function readPart(xml: string, blocks: Blocks): void {
  const parser = new SaxesParser();
  let unreadDepth = 0;
  let inText = false;
  parser.on("opentag", (tag) => {
    const name = localName(tag.name);
    if (unreadDepth > 0 || UNREAD.has(name)) unreadDepth++;
    else if (name === "t") inText = true;
    else if (name === "p") blocks.end();
    else if (name === "br" || name === "cr") blocks.breakLine();
    else blocks.add(CHARACTERS.get(name) ?? "");
  });
  parser.on("closetag", (tag) => {
    inText = false;
    if (unreadDepth > 0) unreadDepth--;
    else if (localName(tag.name) === "p") blocks.end();
  });
  for (const event of ["text", "cdata"] as const) {
    parser.on(event, (text) => {
      if (inText) blocks.add(text);
    });
  }
  parser.write(xml).close();
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
