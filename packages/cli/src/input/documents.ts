import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { inputError } from "@clsts/errors";
import type { TextDocument } from "@clsts/formats";
import { readDocumentFile } from "@clsts/formats/node";
import { isFolder } from "@clsts/formats/node/internal";
import { shippedLanguages } from "@clsts/languages/node";
import { type InputFlags, readingOptions } from "../options/input.js";
import { warn } from "../output/messages.js";
import { walkFolder } from "./walk-folder.js";

export const DOCUMENT_FORMATS = "text, HTML, Markdown, DOCX, EPUB, PDF, SRT or WebVTT";

/** Besides the documents' own extensions: none, and a language, as in `corpus.de`. */
const DOCUMENT_NAME = new RegExp(
  `^[^.]+$|\\.(?:txt|text|x?html?|md|markdown|docx|epub|pdf|srt|vtt|${shippedLanguages.join("|")})(?:\\.gz)?$`,
  "i",
);

/** Hidden files, and the lock files that Word keeps beside an open document. */
const HIDDEN_NAME = /^(?:\.|~\$)/;

/** The paths, with each folder replaced by the documents in it and below it, in order of name. */
export async function listFiles(paths: readonly string[]): Promise<string[]> {
  const lists: string[][] = [];
  for (const path of paths) {
    lists.push(path !== "-" && isFolder(path) ? await documentsIn(path) : [path]);
  }
  return [...new Set(lists.flat())];
}

/** Reads a file, or standard input for `-`. `name` is what messages call it. */
export function openDocument(
  path: string,
  flags: InputFlags,
): Promise<TextDocument & { name: string }> {
  return readDocumentFile(path, readingOptions(flags));
}

async function documentsIn(folder: string): Promise<string[]> {
  const documents: string[] = [];
  const skipped = new Map<string, { first: string; count: number }>();
  const isIgnored = (name: string) => HIDDEN_NAME.test(name);
  for (const path of walkFolder(folder, { isIgnored, onUnlisted })) {
    const reason = await reasonToSkip(path);
    if (reason === undefined) {
      documents.push(path);
    } else {
      const { first = path, count = 0 } = skipped.get(reason) ?? {};
      skipped.set(reason, { first, count: count + 1 });
    }
  }
  if (documents.length === 0) {
    const message = `${folder} holds no documents. Give a folder with ${DOCUMENT_FORMATS} files.`;
    throw inputError("CLSTS_EMPTY_FILE", message);
  }
  for (const [reason, { first, count }] of skipped) {
    warn(`Skipped ${first}${count > 1 ? ` and ${count - 1} more` : ""}: ${reason}.`);
  }
  return documents;
}

async function reasonToSkip(path: string): Promise<string | undefined> {
  const found = await stat(path).catch(() => undefined);
  if (!found) return "a link that leads nowhere";
  if (!found.isFile()) return "not an ordinary file";
  if (!DOCUMENT_NAME.test(basename(path))) return "not named as a document";
  return found.size === 0 ? "empty" : undefined;
}

function onUnlisted(folder: string): never {
  const message = `Cannot list the folder ${folder}. Check its permissions.`;
  throw inputError("CLSTS_UNREADABLE_FILE", message);
}
