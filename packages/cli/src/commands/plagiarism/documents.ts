// Opens the suspect and the sources, each with the encoder for its own language.

import { existsSync, realpathSync } from "node:fs";
import { chooseEncoders, openPack, type Side } from "@clsts/languages/node";
import type { Encoder } from "@clsts/scorers";
import { codeOf, inputError } from "../../errors.js";
import { openDocument } from "../../input/documents.js";
import { assertOneStandardInput } from "../../input/standard-input.js";
import type { InputFlags } from "../../options/input.js";
import type { LanguageFlags } from "../../options/scoring.js";
import { showProgress, warn } from "../../output/messages.js";
import { openGivenVectors } from "../../scoring/encoders.js";
import type { NamedDocument, Report } from "./report.js";

export type DocumentFlags = LanguageFlags & Pick<InputFlags, "encoding">;

/** The language is told from lines all over a text, and a text may be one long line. */
const SAMPLE_LINE = /\S.{0,200}\S{0,40}/gsu;

/** A source that cannot be compared is left out with a warning, as long as one is left. */
export async function openDocuments(
  suspectPath: string,
  sourcePaths: readonly string[],
  flags: DocumentFlags,
): Promise<Omit<Report, "passages">> {
  assertOneStandardInput([suspectPath, ...sourcePaths]);
  const given = await openGivenVectors(flags);
  const to = typeof given.to === "string" ? await openPack(given.to) : given.to;
  const { name, text, origin } = await openDocument(suspectPath, flags);
  const side = sideOf(name, text);
  const [encoder] = await chooseEncoders(side, sideOf(name, ""), {
    from: given.from,
    to: to ?? given.from ?? "en",
    onWarning: warn,
  });
  const suspect = { file: name, text, origin, encoder };

  const encoders = new Map<string, Encoder>();
  async function openSource(path: string): Promise<NamedDocument> {
    const { name, text, origin } = await openDocument(path, flags);
    const options = { from: encoder, to, onWarning: warn };
    const [, chosen] = await chooseEncoders(side, sideOf(name, text), options);
    // Sources of one language share an encoder, and so its decoded words.
    const shared = encoders.get(chosen.language) ?? chosen;
    encoders.set(shared.language, shared);
    return { file: name, text, origin, encoder: shared };
  }

  const sources: NamedDocument[] = [];
  const skipped: string[] = [];
  const onProgress = showProgress("Reading");
  const seen = new Set([identity(suspectPath)]);
  for (const [done, path] of sourcePaths.entries()) {
    onProgress(done, sourcePaths.length);
    if (seen.has(identity(path))) continue;
    seen.add(identity(path));
    try {
      sources.push(await openSource(path));
    } catch (error) {
      if (!(error instanceof Error && codeOf(error).startsWith("CLSTS_"))) throw error;
      // A mistyped path must not pass for a source in which nothing was found.
      if (path !== "-" && !existsSync(path)) throw error;
      warn(`${path} is left out. ${error.message}`);
      skipped.push(path);
    }
  }
  if (sources.length > 0) return { suspect, sources, skipped };
  throw inputError(
    "CLSTS_MISSING_DATA",
    `There is no source to compare ${name} with. Give another document, in a language that has a pack.`,
  );
}

function sideOf(name: string, text: string): Side {
  return { name, texts: text.match(SAMPLE_LINE) ?? [] };
}

/** The same for every path of one file, so that the suspect is not found in itself. */
function identity(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}
