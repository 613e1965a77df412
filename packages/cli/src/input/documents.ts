import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { readDocument, type TextDocument } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { shippedLanguages } from "@clsts/languages/node";
import { inputError } from "../errors.js";
import type { InputFlags } from "../options/input.js";
import { warn } from "../output/messages.js";
import { isFolder } from "./is-folder.js";

/** Besides the documents' own extensions: none, and a language, as in `corpus.de`. */
const DOCUMENT_NAME = new RegExp(
  `^[^.]+$|\\.(?:txt|text|x?html?|md|markdown|docx|srt|vtt|${shippedLanguages.join("|")})(?:\\.gz)?$`,
  "i",
);

/** Hidden files, and the lock files that Word keeps beside an open document. */
const HIDDEN_NAME = /^(?:\.|~\$)/;

/**
 * The paths, with each folder replaced by the documents in it and below it, in order of name.
 * Links to folders are not followed, so a walk cannot loop.
 */
export async function listFiles(paths: readonly string[]): Promise<string[]> {
  const lists: string[][] = [];
  for (const path of paths) {
    lists.push(path !== "-" && isFolder(path) ? await documentsIn(path) : [path]);
  }
  return [...new Set(lists.flat())];
}

/** Reads a file, or standard input for `-`. `name` is what messages call it. */
export async function openDocument(
  path: string,
  { encoding }: Pick<InputFlags, "encoding">,
): Promise<TextDocument & { name: string }> {
  const source = openSource(path);
  return { name: source.name, ...(await readDocument(source, { encoding, onWarning: warn })) };
}

async function documentsIn(folder: string): Promise<string[]> {
  const documents: string[] = [];
  const skipped: string[] = [];
  for await (const { path, name } of walk(folder)) {
    const found = await stat(path).catch(() => undefined);
    const isDocument = DOCUMENT_NAME.test(name) && found?.isFile() && found.size > 0;
    (isDocument ? documents : skipped).push(path);
  }
  if (documents.length === 0) {
    const message = `${folder} holds no documents. Give a folder with text, HTML, Markdown, DOCX, SRT or WebVTT files.`;
    throw inputError("CLSTS_EMPTY_FILE", message);
  }
  if (skipped.length > 0) {
    const others = skipped.length > 1 ? ` and ${skipped.length - 1} more` : "";
    warn(`Skipped ${skipped[0]}${others}: empty, or not named as a document.`);
  }
  return documents;
}

async function* walk(folder: string): AsyncGenerator<{ path: string; name: string }> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => {
    const message = `Cannot list the folder ${folder}. Check its permissions.`;
    throw inputError("CLSTS_UNREADABLE_FILE", message);
  });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (HIDDEN_NAME.test(entry.name)) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* walk(path);
    else yield { path, name: entry.name };
  }
}
