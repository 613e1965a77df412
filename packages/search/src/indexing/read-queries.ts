import { assertHeapRoom } from "@clsts/errors";
import type { Reader } from "@clsts/scorers";
import { findVerbatim, NONE } from "../corpus/corpus.js";
import { firstPartOf, nextPartOf } from "../corpus/fetch.js";
import { surfaceOf } from "../layout/surface.js";
import { checkLengths } from "../limits.js";
import type { Ask } from "../pipeline/asks.js";
import { type Collection, checkSpace, languageAt } from "./collection.js";
import { encodeEach, sampleOf } from "./encoding.js";
import { cutIntoPassages } from "./passages.js";

/** What a less likely reading loses in merit. */
const HANDICAP = 0.04;

/** The least that a query holds of the heap until its search is over. */
const QUERY_BYTES = 500;

/** What each query asks. */
export async function readQueries(
  queries: readonly string[],
  reader: Reader,
  collection: Collection,
): Promise<Ask[][]> {
  assertHeapRoom("The list of queries", QUERY_BYTES * queries.length);
  const readings = await readingsOf(queries, reader, collection);
  const drafts = queries.map((query, at) => {
    const [likeliest] = readings[at];
    if (!likeliest || query.trim() === "") return [];
    const spans = cutIntoPassages(query, likeliest);
    return spans.flatMap(({ start, end }) =>
      (spans.length > 1 ? [likeliest] : readings[at]).map((language, rank) => ({
        text: query.slice(start, end),
        language,
        start,
        handicap: rank && HANDICAP,
      })),
    );
  });
  const encoded = await encodeEach(drafts.flat(), reader, ({ space }, language) =>
    checkSpace(collection.space, space, `the ${language} queries`),
  );
  checkLengths(encoded, "query");
  let next = 0;
  return drafts.map((own) =>
    own.map(({ start, handicap }) => ({ text: encoded[next++], start, handicap })),
  );
}

/** A query that the collection has word for word is in the language that it has there. */
async function readingsOf(
  queries: readonly string[],
  reader: Reader,
  collection: Collection,
): Promise<(readonly string[])[]> {
  if (reader.language !== undefined) return reader.readings(queries.map(sampleOf));
  const known = queries.map((query) => languageOfTwin(collection, query));
  const detected = await reader.readings(queries.filter((_, at) => !known[at]).map(sampleOf));
  let next = 0;
  return known.map((language) => (language ? [language] : detected[next++]));
}

function languageOfTwin(collection: Collection, text: string): string | null {
  const { corpus } = collection;
  const passage = findVerbatim(corpus, surfaceOf({ text }));
  if (passage < 0) return null;
  let part = firstPartOf(corpus, passage);
  while (corpus.parts.entries[part] === NONE) part = nextPartOf(corpus, part);
  return languageAt(collection, corpus.parts.entries[part]);
}
