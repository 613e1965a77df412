import type { Matrix } from "@clsts/kernels";

/** What a method fits: row vectors times these lie in one space. */
export interface LinearMaps {
  readonly source: Matrix;
  /** Absent if the method maps into the target's own space. */
  readonly target?: Matrix;
}
