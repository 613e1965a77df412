import { INDEX_FORMAT } from "../indexing/index-file.js";
import type { OpenIndexOptions } from "../indexing/interface.js";
import type { PackIdentity } from "../indexing/pack-identity.js";
import { surveyFile } from "../indexing/survey.js";
import { withIndexFile } from "./index-on-disk.js";

/** An index's pack, and its counts. */
export interface IndexDescription extends PackIdentity {
  /** That of the file's format. */
  readonly version: number;
  readonly texts: number;
  /** The number of texts that have an id. */
  readonly ids: number;
  /** The highest line, from which added texts count on. */
  readonly lastLine: number;
  readonly segments: number;
  readonly bytes: number;
}

/**
 * What the index at `path` holds. It is checked whole, but not kept in memory.
 *
 * @throws What `openIndex` does.
 */
export function describeIndex(
  path: string,
  { signal }: OpenIndexOptions = {},
): Promise<IndexDescription> {
  return withIndexFile(path, "read", async (file) => {
    const { survey, end } = await surveyFile(file, signal);
    const { pack, texts, ids, lastLine, segments } = survey;
    return { ...pack, version: INDEX_FORMAT.version, texts, ids, lastLine, segments, bytes: end };
  });
}
