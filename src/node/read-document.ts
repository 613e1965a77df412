import type * as formats from "@clsts/formats";
import { readDocumentFile } from "@clsts/formats/node";
import { assertOptions, wrongType } from "../arguments.js";

export type ReadDocumentOptions = Pick<formats.DecodeOptions, "encoding" | "onWarning">;

/**
 * The text of a plain, HTML, Markdown, DOCX, EPUB, PDF or subtitle file, as the command line reads it.
 *
 * @throws An error with a `CLSTS_` code if the file cannot be read, is damaged or has no text.
 */
export async function readDocument(
  path: string,
  options: ReadDocumentOptions = {},
): Promise<formats.TextDocument & { name: string }> {
  assertOptions(options, { encoding: true, onWarning: true });
  if (typeof path !== "string") throw wrongType("The path", "a string");
  return readDocumentFile(path, options);
}
