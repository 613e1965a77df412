import { randomBits } from "@clsts/kernels/internal";
import type { VectorTable } from "@clsts/vectors";

export const STEMS = ["farm", "ocean", "music", "glacier"];

/** Lines of ten words. Nine in ten are from the line's topic, and start with its stem. */
export function topicLines(count: number): string[] {
  const random = randomBits(5);
  const word = (topic: number) =>
    STEMS[random() % 10 === 0 ? random() % STEMS.length : topic] + "abcdefgh"[random() % 8];
  return Array.from({ length: count }, (_, line) =>
    Array.from({ length: 10 }, () => word(line % STEMS.length)).join(" "),
  );
}

/** The words by falling cosine with a vector. */
export function nearest(
  { words, vectors, dimensions }: VectorTable,
  vector: Float32Array,
): string[] {
  const cosines = words.map((_, index) => {
    const row = vectors.data.subarray(index * dimensions, (index + 1) * dimensions);
    return row.reduce((sum, value, at) => sum + value * vector[at], 0) / Math.hypot(...row);
  });
  return [...words.keys()].sort((a, b) => cosines[b] - cosines[a]).map((index) => words[index]);
}

/** The words whose eight nearest are not exactly their topic. */
export function strays(table: VectorTable): string[] {
  return table.words.filter((word, index) => {
    const neighbours = nearest(table, table.vectors.data.subarray(index * table.dimensions));
    return neighbours.slice(0, 8).some((other) => !other.startsWith(word.slice(0, -1)));
  });
}
