import type { Matrix } from "@clsts/kernels";
import { VectorTable } from "@clsts/vectors";

/** A table whose words are the prefix and their row, such as s0 and s1. */
export function tableOf(prefix: string, vectors: Matrix): VectorTable {
  return new VectorTable(
    Array.from({ length: vectors.rows }, (_, row) => prefix + row),
    vectors,
  );
}
