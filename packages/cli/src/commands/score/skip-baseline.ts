import { setFlagsFromString } from "node:v8";

/**
 * For a run that ends before V8's baseline compiler could pay. Its first page of code would also
 * cost a full collection, as the packs and the word table have by then passed the heap's first limit.
 */
export function skipBaselineCompiler(): void {
  setFlagsFromString("--no-sparkplug");
}
