import { inputError } from "@clsts/errors";
import type { TextDocument } from "@clsts/formats";
import { isFolder } from "@clsts/formats/node/internal";
import { unwrap } from "@clsts/text/internal";
import { usageError } from "../../errors.js";
import { listFiles, openDocument } from "../../input/documents.js";
import { assertRoomToSplit } from "../../input/sentences.js";
import { assertOneStandardInput } from "../../input/standard-input.js";
import {
  GIVE_LINES,
  isBlank,
  readWhole,
  streamPlainLines,
  warnIfTable,
} from "../../input/texts.js";
import type { InputFlags } from "../../options/input.js";

/** In milliseconds. */
export interface Times {
  start: number;
  end: number;
}

/** A line, a cue or a sentence. */
export interface Unit {
  /** From 1: a line's in the user's file, or else its place among the cues or sentences. */
  number: number;
  /** The line on which it starts. */
  line: number;
  text: string;
  times?: Times;
  /** Only in a folder. Its number and its line count in this file. */
  file?: string;
}

export interface Chapter extends TextDocument {
  name: string;
  /** Missing for running text, which can be split only once its language is known. */
  units?: Unit[];
}

/** A folder of chapters, or a file as its own only chapter. */
export interface Document {
  name: string;
  isFolder: boolean;
  chapters: Chapter[];
}

interface ReadingFlags extends InputFlags {
  lines?: boolean;
}

export async function readDocuments(
  paths: [string, string],
  flags: ReadingFlags,
): Promise<Document[]> {
  assertOneStandardInput(paths);
  // Chapter 2 comes before chapter 10.
  const { compare } = new Intl.Collator("en", { numeric: true });
  const documents: Document[] = [];
  for (const path of paths) {
    const chapters: Chapter[] = [];
    for (const file of (await listFiles([path])).sort(compare)) {
      chapters.push(await (flags.lines ? readLineFile : readChapter)(file, flags));
    }
    const name = path === "-" ? chapters[0].name : path;
    if (!flags.lines)
      assertRoomToSplit({ name, text: chapters.map(({ text }) => text).join("\n") });
    documents.push({ name, isFolder: path !== "-" && isFolder(path), chapters });
  }
  return documents;
}

async function readChapter(path: string, flags: InputFlags): Promise<Chapter> {
  const document = await openDocument(path, flags);
  warnIfTable(document, GIVE_LINES);
  const units = document.cues?.map(({ line, text, start, end }, index) => ({
    number: index + 1,
    line,
    text: unwrap(text),
    times: { start, end },
  }));
  return { ...document, units };
}

async function readLineFile(path: string, flags: InputFlags): Promise<Chapter> {
  if (/\.(?:srt|vtt|docx|epub|pdf|x?html?|tmx|xlf|xliff|pot?)(?:\.gz)?$/i.test(path)) {
    throw usageError(`${path} does not have one sentence a line. Leave out --lines.`);
  }
  const { name, texts } = await readWhole(streamPlainLines(path, flags));
  if (texts.every(isBlank)) {
    throw inputError("CLSTS_EMPTY_FILE", `${name} has only blank lines. Give a file with text.`);
  }
  const units = texts.map(({ line, text }) => ({ number: line, line, text }));
  return { name, format: "text", text: units.map(({ text }) => text).join("\n"), units };
}
