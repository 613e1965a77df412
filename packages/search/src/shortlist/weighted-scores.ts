// The `weighted` scorer on a workspace, to the last bit. It needs no objects, so workers can start
// at once, and a word that several candidates have is compared with the query once.
import { assign, createWorkspace as createSolverSpace } from "@clsts/assignment";
import { type Control, openArena, roundUp, type Step } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import type { Engine } from "../engine.js";
import { stage } from "../progress.js";
import { type Candidates, createRescoreInput, type RescoreInput } from "../rescore.js";
import { lengthOf } from "./flat-texts.js";
import { Group } from "./group.js";
import type { PreparedCorpus } from "./prepared-corpus.js";
import type { Side } from "./side.js";
import { SpellingMatcher } from "./spelling-matcher.js";
import type { Workspace } from "./workspace.js";

export interface WeightedInput extends RescoreInput {
  readonly workspace: Workspace;
}

/** Each candidate's score, or NaN where it has none. */
export async function scoreByWeighted(
  corpus: PreparedCorpus,
  queries: readonly EncodedText[],
  candidates: Candidates,
  engine: Engine & Control,
): Promise<Float64Array> {
  const { starts, texts, scores } = createRescoreInput(candidates, engine);
  for (const { workspace, first } of corpus.load(queries)) {
    const { count } = workspace.queries;
    const input = { workspace, starts: starts.subarray(first), texts, scores };
    await engine.runner.run({
      ...stage(engine, first / queries.length, (first + count) / queries.length),
      task: "scoreWeighted",
      input,
      count,
      step: scoreWeighted(input, 0),
    });
  }
  return scores;
}

/** Each step scores one query's candidates. */
export function scoreWeighted(input: WeightedInput, thread: number): Step {
  const { workspace, starts, texts, scores } = input;
  const { queries, corpus, depth } = workspace;
  const { kernels } = openArena(workspace.memory);
  const {
    group: room,
    queryVectors,
    groupVectors,
    products,
    queryShares,
  } = workspace.rooms[thread];
  const group = new Group(room, corpus);
  const matcher = new SpellingMatcher(queryShares.length);
  const options = { maximize: true, workspace: createSolverSpace() };
  const matrix = { rows: 0, columns: 0, data: new Float32Array(0) };
  /** For each size of matrix, its view of `cells`. Making a view costs as much as filling it. */
  const views = new Map<number, Float32Array<ArrayBuffer>>();
  const cells = new Float32Array(products.length);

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

  /** Makes `matrix` the products of the group's text at `place`. False if they are all 0. */
  function selectColumns(place: number, rows: number, stride: number): boolean {
    const { members } = room;
    const first = room.starts[place];
    const columns = lengthOf(room, place);
    let hasEvidence = false;
    for (let row = 0, cell = 0; row < rows; row++) {
      for (let at = first; at < first + columns; at++) {
        const similarity = products[row * stride + members[at]];
        cells[cell++] = similarity;
        hasEvidence ||= similarity !== 0;
      }
    }
    const size = rows * columns;
    matrix.rows = rows;
    matrix.columns = columns;
    matrix.data = views.get(size) ?? cells.subarray(0, size);
    views.set(size, matrix.data);
    return hasEvidence;
  }

  function score(query: number, text: number): number {
    const { columnOfRow } = assign(matrix, options);
    const queryTotal = totalWeight(queries, query);
    const textTotal = totalWeight(corpus, text);
    let sum = 0;
    for (let row = 0; row < matrix.rows; row++) {
      const column = columnOfRow[row];
      if (column < 0) continue;
      const own = weightAt(queries, query, row) / queryTotal;
      const other = weightAt(corpus, text, column) / textTotal;
      sum += ((own + other) / 2) * cells[row * matrix.columns + column];
    }
    return Math.max(-1, Math.min(1, sum));
  }

  return (query) => {
    const rows = lengthOf(queries, query);
    const words = queries.members.byteOffset + queries.starts[query] * 4;
    kernels.gatherFloats(queryVectors.byteOffset, queries.vectors.byteOffset, depth, words, rows);
    matcher.setQuery(queries, query);
    for (let at = starts[query]; at < starts[query + 1]; ) {
      const taken = group.load(texts, at, starts[query + 1]);
      const stride = roundUp(group.wordCount, 2);
      compareWords(rows, stride);
      for (let place = 0; place < taken; place++, at++) {
        scores[at] = selectColumns(place, rows, stride) ? score(query, texts[at]) : Number.NaN;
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
