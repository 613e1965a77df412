import { createMatrix, type Matrix, multiplyTransposed, topK } from "@clsts/kernels";
import { addScaled, rowOf, selectRows } from "../rows.js";
import { normalizeRows } from "../unit-vectors.js";

/** Weighted points that stand for a language's frequent words. */
export interface Cloud {
  readonly points: Matrix;
  /** Each point's share of the words. */
  readonly masses: Float64Array;
  /** The mean `rarityOf` each point's words. */
  readonly rarities: Float64Array;
}

/** Added to ranks before they are compared, since the very first words come in any order. */
const RANK_OFFSET = 20;
/** With 200, a wrong rotation can fit the clusters better than the right one does. */
const CLUSTERS = 500;
const LEAST_WORDS_PER_CLUSTER = 3;
const CLUSTERING_ROUNDS = 8;

/** The logarithm of a word's rank. A word and its translation are about equally rare. */
export function rarityOf(row: number): number {
  return Math.log(row + RANK_OFFSET);
}

/** One point for each word. */
export function wordCloud(vectors: Matrix): Cloud {
  return cloudOf(
    vectors,
    Array.from({ length: vectors.rows }, (_, row) => [row]),
  );
}

/** The means of clusters of unit vectors, by spherical k-means. */
export function clusterCloud(vectors: Matrix, random: () => number): Cloud {
  const count = Math.min(CLUSTERS, Math.ceil(vectors.rows / LEAST_WORDS_PER_CLUSTER));
  const lots = Float32Array.from({ length: vectors.rows }, random);
  let cloud = wordCloud(selectRows(vectors, Array.from(topK(lots, count))));
  for (let round = 0; round < CLUSTERING_ROUNDS; round++) {
    const cosines = multiplyTransposed(vectors, normalizeRows(cloud.points));
    const clusters = Array.from({ length: cosines.columns }, (): number[] => []);
    for (let row = 0; row < vectors.rows; row++) {
      clusters[highest(rowOf(cosines, row))].push(row);
    }
    cloud = cloudOf(
      vectors,
      clusters.filter((rows) => rows.length > 0),
    );
  }
  return cloud;
}

function highest(values: Float32Array): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best]) best = at;
  return best;
}

function cloudOf(vectors: Matrix, clusters: readonly (readonly number[])[]): Cloud {
  const points = createMatrix(clusters.length, vectors.columns);
  const rarities = new Float64Array(clusters.length);
  for (const [cluster, rows] of clusters.entries()) {
    for (const row of rows) {
      addScaled(rowOf(points, cluster), rowOf(vectors, row), 1 / rows.length);
      rarities[cluster] += rarityOf(row) / rows.length;
    }
  }
  const masses = Float64Array.from(clusters, (rows) => rows.length / vectors.rows);
  return { points, masses, rarities };
}
