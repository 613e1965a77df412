import { codeOf, inputError } from "@clsts/errors";
import { Parser } from "htmlparser2";
import { unpack } from "./archive.js";
import { extractHtml } from "./html.js";
import { wholeText } from "./whole.js";

const CONTAINER = "META-INF/container.xml";
const ENCRYPTION = "META-INF/encryption.xml";

/** The printed edition's page numbers, and the marks that lead to a note and back. */
const UNREAD_ROLE = /\b(?:pagebreak|noteref|backlink)\b/;

type Attributes = Record<string, string | undefined>;

/** A book's chapters in reading order, or nothing if the archive is something else. */
export async function epubText(name: string, bytes: Uint8Array): Promise<string | undefined> {
  try {
    const paths = await chapterPaths(name, bytes);
    if (!paths) return undefined;
    const files = unpack(name, bytes, (path) => paths.has(path));
    const chapters: string[] = [];
    for (const path of paths) {
      chapters.push(extractHtml(name, await textIn(name, files, path), isUnread).text);
    }
    return chapters.filter((text) => text !== "").join("\n\n");
  } catch (error) {
    if (["CLSTS_FILE_TOO_LARGE", "CLSTS_INVALID_DOCUMENT"].includes(codeOf(error))) throw error;
    const message = `${name} is a damaged EPUB book, or a zip archive with a password. Download or export it again.`;
    throw inputError("CLSTS_INVALID_DOCUMENT", message, error);
  }
}

/** The files of the package's spine, less its table of contents and its pictures. */
async function chapterPaths(name: string, bytes: Uint8Array): Promise<Set<string> | undefined> {
  const metadata = unpack(name, bytes, (path) => path === CONTAINER || path === ENCRYPTION);
  if (!metadata.has(CONTAINER)) return undefined;
  const [rootFile] = elements(await textIn(name, metadata, CONTAINER), "rootfile");
  const root = resolve(rootFile?.["full-path"]);
  const rootFiles = unpack(name, bytes, (path) => path === root);
  const contents = await textIn(name, rootFiles, root);

  const items = new Map(elements(contents, "item").map((item) => [item.id, item]));
  const paths = new Set<string>();
  for (const { idref } of elements(contents, "itemref")) {
    const item = items.get(idref);
    if (!item) throw new Error(`The manifest lacks ${idref}.`);
    const isPicture = item["media-type"]?.startsWith("image/");
    if (!isPicture && !/\bnav\b/.test(item.properties ?? "")) paths.add(resolve(item.href, root));
  }

  // Books without DRM list their obfuscated fonts here.
  const encryption = metadata.has(ENCRYPTION) ? await textIn(name, metadata, ENCRYPTION) : "";
  if (elements(encryption, "CipherReference").some(({ URI }) => paths.has(resolve(URI)))) {
    const message = `${name} is an encrypted EPUB book (DRM). Ask its publisher for a copy without DRM.`;
    throw inputError("CLSTS_INVALID_DOCUMENT", message);
  }
  return paths;
}

/** A chapter's `title` is not shown, and repeats its heading or the book's name. */
function isUnread(element: string, attributes: Attributes): boolean {
  return element === "title" || UNREAD_ROLE.test(`${attributes["epub:type"]} ${attributes.role}`);
}

async function textIn(name: string, files: Map<string, Uint8Array>, path: string): Promise<string> {
  const file = files.get(path);
  if (!file) throw new Error(`${path} is missing.`);
  return wholeText(name, file, {});
}

/** A reference as a path in the archive. Nothing outside of it is ever opened. */
function resolve(reference = "", base = ""): string {
  return decodeURIComponent(new URL(reference, `file:///${encodeURI(base)}`).pathname.slice(1));
}

/** The attributes of each element with that name, whatever its prefix. */
function elements(xml: string, localName: string): Attributes[] {
  const found: Attributes[] = [];
  function onopentag(element: string, attributes: Attributes): void {
    if (element.slice(element.indexOf(":") + 1) === localName) found.push(attributes);
  }
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return found;
}
