import type { TextDocument } from "@clsts/formats";
import { unwrap } from "@clsts/text/internal";
import { inputError, usageError } from "../../errors.js";
import { openDocument } from "../../input/documents.js";
import { assertRoomToSplit } from "../../input/sentences.js";
import { assertOneStandardInput } from "../../input/standard-input.js";
import { GIVE_LINES, isBlank, readPlainSides, warnIfTable } from "../../input/texts.js";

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
}

export interface Document extends TextDocument {
  name: string;
  /** Missing for running text, which can be split only once its language is known. */
  units?: Unit[];
}

export async function readDocuments(
  paths: [string, string],
  { lines, encoding }: { lines?: boolean; encoding?: string },
): Promise<Document[]> {
  assertOneStandardInput(paths);
  if (lines) return readLineFiles(paths, encoding);
  const documents: Document[] = [];
  for (const path of paths) {
    const document = await openDocument(path, { encoding });
    assertRoomToSplit(document);
    warnIfTable(document, GIVE_LINES);
    const units = document.cues?.map(({ line, text, start, end }, index) => ({
      number: index + 1,
      line,
      text: unwrap(text),
      times: { start, end },
    }));
    documents.push({ ...document, units });
  }
  return documents;
}

async function readLineFiles(paths: [string, string], encoding?: string): Promise<Document[]> {
  const marked = paths.find((path) =>
    /\.(?:srt|vtt|docx|x?html?|tmx|xlf|xliff|pot?)(?:\.gz)?$/i.test(path),
  );
  if (marked) throw usageError(`${marked} does not have one sentence a line. Leave out --lines.`);
  return (await readPlainSides(paths, { encoding })).map(({ name, texts }) => {
    if (texts.every(isBlank)) {
      throw inputError("CLSTS_EMPTY_FILE", `${name} has only blank lines. Give a file with text.`);
    }
    const units = texts.map(({ line, text }) => ({ number: line, line, text }));
    return { name, format: "text", text: units.map(({ text }) => text).join("\n"), units };
  });
}
