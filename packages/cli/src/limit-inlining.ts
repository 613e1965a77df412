import { setFlagsFromString } from "node:v8";

/**
 * For a command with hundreds of functions that are each a little hot. V8 would spend nearly as long
 * optimising them as they run, most of it on copies of one inside another.
 */
export function limitInlining(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
}
