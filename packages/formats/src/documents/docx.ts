import { gzipSync, unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { MAXIMUM_WHOLE_BYTES, tooLarge } from "../decoding/whole-file.js";
import { codeOf, inputError } from "../errors.js";
import { Blocks } from "./blocks.js";
import { wholeText } from "./whole.js";

const BODY = /^word\/document\d*\.xml$/;
const NOTES = ["word/footnotes.xml", "word/endnotes.xml"];

/** A file's header in the central directory: section 4.3.12 of the zip specification. */
const ENTRY = { signature: 0x504b0102, checksumOffset: 16, length: 46 };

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
    const parts = inflateParts(name, bytes);
    const body = Object.keys(parts).find((path) => BODY.test(path));
    if (body === undefined) return undefined;
    const blocks = new Blocks();
    for (const path of [body, ...NOTES]) {
      if (!(path in parts)) continue;
      if (!listsChecksum(bytes, parts[path])) throw new Error(`${path} fails its checksum.`);
      readPart(await wholeText(name, parts[path], {}), blocks);
    }
    return blocks.text();
  } catch (error) {
    if (codeOf(error) === "CLSTS_FILE_TOO_LARGE") throw error;
    const message = `${name} is a damaged Word document or zip archive. Save it again as DOCX, or as text.`;
    throw inputError("CLSTS_INVALID_DOCUMENT", message, error);
  }
}

/** fflate allocates the size that the archive states and never more, so a false size costs nothing. */
function inflateParts(name: string, bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name: path, originalSize }) {
      if (!BODY.test(path) && !NOTES.includes(path)) return false;
      total += originalSize;
      if (total > MAXIMUM_WHOLE_BYTES) throw tooLarge(name);
      return true;
    },
  });
}

/** Whether the archive's directory has the part's CRC-32, which fflate neither checks nor exports. */
function listsChecksum(archive: Uint8Array, part: Uint8Array): boolean {
  // A gzip file ends in the same checksum, and then the size.
  const checksum = new DataView(gzipSync(part, { level: 0 }).slice(-8).buffer).getUint32(0);
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  for (let at = archive.length - ENTRY.length; at >= 0; at--) {
    const isEntry = view.getUint32(at) === ENTRY.signature;
    if (isEntry && view.getUint32(at + ENTRY.checksumOffset) === checksum) return true;
  }
  return false;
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
