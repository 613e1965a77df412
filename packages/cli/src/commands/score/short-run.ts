import { setFlagsFromString } from "node:v8";
import { wordTable } from "@clsts/scorers/internal";

/**
 * For a run that ends before V8's baseline compiler, or the kernels that read packs, could pay. The
 * memory of either would also cost a full collection, by taking the heap past its first limit.
 */
export function prepareShortRun(): void {
  setFlagsFromString("--no-sparkplug");
  wordTable("small");
}
