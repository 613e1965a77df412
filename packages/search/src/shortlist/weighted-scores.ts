// The `weighted` scorer on a workspace, to the last bit. It needs no objects, so workers can start
// at once, and a word that several candidates have is compared with the query once.
import type { Control } from "@clsts/kernels";
import { openArena, roundUp, type Step } from "@clsts/kernels/internal";
import { clampCosine, WordPairer } from "@clsts/scorers/internal";
import type { Engine } from "../engine.js";
import { type Candidates, createRescoreInput, type RescoreInput } from "../rescore.js";
import { lengthOf } from "./flat-texts.js";
import { Group } from "./group.js";
import type { PreparedCorpus } from "./prepared-corpus.js";
import type { QueryRuns } from "./query-runs.js";
import type { Side } from "./side.js";
import { SpellingMatcher } from "./spelling-matcher.js";
import type { Workspace } from "./workspace.js";

interface WeightedInput extends RescoreInput {
  readonly workspace: Workspace;
}

/** Each candidate's score, or NaN where it has none. */
export async function scoreByWeighted(
  corpus: PreparedCorpus,
  queries: QueryRuns,
  candidates: Candidates,
  engine: Engine & Control,
): Promise<Float64Array> {
  const { starts, texts, scores } = createRescoreInput(candidates, engine);
  await corpus.eachRun(queries, engine, ({ workspace, first }, control) => {
    const { count } = workspace.queries;
    const input = { workspace, starts: starts.subarray(first), texts, scores };
    const step = scoreWeighted(input, 0);
    return engine.runner.run({ ...control, task: "scoreWeighted", input, count, step });
  });
  return scores;
}

/** Each step scores one query's candidates. */
export function scoreWeighted(input: WeightedInput, thread: number): Step {
  const { workspace, starts, texts, scores } = input;
  const { queries, corpus, depth } = workspace;
  const { kernels } = openArena(workspace.memory);
  const { group: room, queryVectors, groupVectors, products } = workspace.rooms[thread];
  const { queryShares, solver, positions } = workspace.rooms[thread];
  const group = new Group(room, corpus);
  const matcher = new SpellingMatcher(queryShares.length);
  const pairer = new WordPairer(kernels, solver);
  const queryWords = { members: positions.byteOffset, count: 0 };
  const textWords = { members: 0, count: 0 };
  const [table, members] = [products.byteOffset, room.members.byteOffset];
  positions.set([...positions.keys()]);

  /** Fills `products`: a row of `stride` for each of the query's words, by the group's words. */
  function compareWords(rows: number, stride: number): void {
    const [left, right] = [queryVectors.byteOffset, groupVectors.byteOffset];
    const words = room.words.byteOffset;
    kernels.gatherFloats(right, corpus.vectors.byteOffset, depth, words, group.wordCount);
    kernels.dotProducts(products.byteOffset, left, right, roundUp(rows, 4), stride, depth);
    for (let column = 0; column < group.wordCount; column++) {
      for (let hit = matcher.match(corpus, room.words[column]) - 1; hit >= 0; hit--) {
        const cell = matcher.positions[hit] * stride + column;
        products[cell] = Math.max(products[cell], matcher.similarities[hit]);
      }
    }
  }

  /** Whether any product of the query with the group's text at `place` is not 0. */
  function hasEvidence(place: number, rows: number, stride: number): boolean {
    for (let row = 0; row < rows; row++) {
      for (let at = room.starts[place]; at < room.starts[place + 1]; at++) {
        if (products[row * stride + room.members[at]] !== 0) return true;
      }
    }
    return false;
  }

  /** `alignmentScore`'s sum, in its order. Making its pairings would take a tenth longer. */
  function score(query: number, text: number, place: number, stride: number): number {
    const first = room.starts[place];
    textWords.members = members + first * 4;
    textWords.count = lengthOf(room, place);
    const columnOfRow = pairer.pair(table, stride, queryWords, textWords);
    const queryTotal = totalWeight(queries, query);
    const textTotal = totalWeight(corpus, text);
    let sum = 0;
    for (let row = 0; row < queryWords.count; row++) {
      const column = columnOfRow[row];
      if (column < 0) continue;
      const own = weightAt(queries, query, row) / queryTotal;
      const other = weightAt(corpus, text, column) / textTotal;
      sum += ((own + other) / 2) * products[row * stride + room.members[first + column]];
    }
    return clampCosine(sum);
  }

  return (query) => {
    const rows = lengthOf(queries, query);
    const words = queries.members.byteOffset + queries.starts[query] * 4;
    kernels.gatherFloats(queryVectors.byteOffset, queries.vectors.byteOffset, depth, words, rows);
    queryWords.count = rows;
    matcher.setQuery(queries, query);
    for (let at = starts[query]; at < starts[query + 1]; ) {
      const taken = group.load(texts, at, starts[query + 1]);
      const stride = roundUp(group.wordCount, 2);
      compareWords(rows, stride);
      for (let place = 0; place < taken; place++, at++) {
        scores[at] = hasEvidence(place, rows, stride)
          ? score(query, texts[at], place, stride)
          : Number.NaN;
      }
    }
  };
}

function weightAt({ starts, members, weights }: Side, text: number, position: number): number {
  return weights[members[starts[text] + position]];
}

function totalWeight(side: Side, text: number): number {
  let total = 0;
  for (let at = 0; at < lengthOf(side, text); at++) total += weightAt(side, text, at);
  return total;
}
