import type { EncodedText } from "@clsts/scorers";
import { type SearchOptions, search } from "@clsts/search/node";

const [CANDIDATES, NEIGHBORS, TOP] = [32, 4, 5];

/**
 * A transformer's best form (Artetxe and Schwenk 2019): twice the score, less the mean of the
 * candidate's four best scores with all the queries.
 */
export async function searchByMargin(
  queries: readonly EncodedText[],
  corpus: readonly EncodedText[],
  options: SearchOptions,
) {
  const forward = await search(queries, corpus, { ...options, exact: true, top: CANDIDATES });
  const backward = await search(corpus, queries, { ...options, exact: true, top: NEIGHBORS });
  const usual = backward.matches.map((list) =>
    list.reduce((sum, { score }) => sum + score / list.length, 0),
  );
  const matches = forward.matches.map((list) =>
    list
      .toSorted((a, b) => 2 * (b.score - a.score) - (usual[b.index] - usual[a.index]))
      .slice(0, TOP),
  );
  return { matches };
}
