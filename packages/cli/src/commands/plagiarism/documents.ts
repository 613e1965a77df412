import { existsSync, realpathSync } from "node:fs";
import type { NamedDocument } from "@clsts/align/internal";
import { codeOf } from "@clsts/errors";
import { openDocument } from "../../input/documents.js";
import type { InputFlags } from "../../options/input.js";
import { showProgress, warn } from "../../output/messages.js";

/** Reads each file once, and never the suspect's. One that cannot be read is named in a warning. */
export async function readSources(
  suspect: string,
  paths: readonly string[],
  flags: InputFlags,
): Promise<{ sources: NamedDocument[]; unread: NamedDocument[] }> {
  const sources: NamedDocument[] = [];
  const unread: NamedDocument[] = [];
  const onProgress = showProgress("Reading");
  const seen = new Set([identity(suspect)]);
  for (const [done, path] of paths.entries()) {
    onProgress(done, paths.length);
    if (seen.has(identity(path))) continue;
    seen.add(identity(path));
    try {
      sources.push(await openDocument(path, flags));
    } catch (error) {
      if (!(error instanceof Error && codeOf(error).startsWith("CLSTS_"))) throw error;
      // A mistyped path must not pass for a source in which nothing was found.
      if (path !== "-" && !existsSync(path)) throw error;
      warn(`${path} is left out. ${error.message}`);
      unread.push({ name: path, text: "" });
    }
  }
  return { sources, unread };
}

/** The same for every path of one file, so that the suspect is not found in itself. */
function identity(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}
