import { setFlagsFromString } from "node:v8";

/**
 * For a command that streams. V8 lets the heap grow to four times what is alive before it collects,
 * so that garbage would make up most of the peak.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString("--heap-growing-percent=30");
}
