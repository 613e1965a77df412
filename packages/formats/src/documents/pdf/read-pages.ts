import { codeOf, inputError } from "@clsts/errors";
import { checkStreams } from "./check-streams.js";
import { gatherLines, type TextItem } from "./gather-lines.js";
import type { Line } from "./line.js";

const MAXIMUM_PAGES = 20_000;
/** A dense page has 10,000. */
const MAXIMUM_PAGE_CHARACTERS = 500_000;

type Pdf = Awaited<ReturnType<typeof import("unpdf").getDocumentProxy>>;

/** The lines of each page, as they are drawn. */
export async function* readPages(name: string, bytes: Uint8Array): AsyncGenerator<Line[]> {
  const { getResolvedPDFJS } = await import("unpdf");
  const { getDocument } = await getResolvedPDFJS();
  let missingTable: string | undefined;
  let task: ReturnType<typeof getDocument> | undefined;
  try {
    checkStreams(name, bytes);
    task = getDocument({
      data: bytes,
      stopAtErrors: true,
      verbosity: 0,
      isEvalSupported: false,
      disableFontFace: true,
      useWorkerFetch: false,
      // All that PDF.js would load comes through here. It drops the text of a font that lacks its table.
      BinaryDataFactory: class {
        async fetch({ kind, filename }: { kind: string; filename: string }): Promise<never> {
          if (kind === "cMapUrl") missingTable = filename;
          throw new Error("Nothing is fetched.");
        }
      },
    });
    const pdf = await task.promise;
    if (pdf.numPages > MAXIMUM_PAGES) throw tooLong(name, MAXIMUM_PAGES, "pages");
    for (let number = 1; number <= pdf.numPages; number++) {
      const items = await itemsOf(name, pdf, number);
      if (missingTable) throw needsTable(name, missingTable);
      yield gatherLines(items);
    }
  } catch (error) {
    throw explain(name, error);
  } finally {
    await task?.destroy();
  }
}

async function itemsOf(name: string, pdf: Pdf, number: number): Promise<TextItem[]> {
  const page = await pdf.getPage(number);
  const reader: ReadableStreamDefaultReader<{ items: TextItem[] }> = page
    .streamTextContent()
    .getReader();
  const items: TextItem[] = [];
  let characters = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    for (const item of next.value.items) {
      items.push(item);
      characters += item.str.length;
    }
    if (characters > MAXIMUM_PAGE_CHARACTERS) {
      throw tooLong(name, MAXIMUM_PAGE_CHARACTERS, "characters on a page");
    }
  }
  page.cleanup();
  return items;
}

function explain(name: string, error: unknown): unknown {
  if (codeOf(error)?.startsWith("CLSTS_")) return error;
  const message =
    Object(error).name === "PasswordException"
      ? `${name} is an encrypted PDF. Open it with its password, and save a copy without one.`
      : `${name} is a damaged PDF. Copy it again, or open it in a viewer and print it to a new PDF.`;
  return inputError("CLSTS_INVALID_DOCUMENT", message, error);
}

function tooLong(name: string, limit: number, unit: string): Error {
  const message = `${name} has more than ${limit.toLocaleString("en")} ${unit}, the limit for a PDF. Split it, or save it as text.`;
  return inputError("CLSTS_FILE_TOO_LARGE", message);
}

function needsTable(name: string, table: string): Error {
  const message = `${name} has Chinese, Japanese or Korean text in an encoding that it does not include (${table.replace(".bcmap", "")}). Open it in a viewer, and print it to a new PDF or save it as text.`;
  return inputError("CLSTS_INVALID_DOCUMENT", message);
}
