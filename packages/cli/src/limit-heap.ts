import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/**
 * For a command that streams. V8 lets the heap grow to four times what is alive before it collects,
 * so that garbage would make up most of the peak.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString("--heap-growing-percent=30");
}

/** Room for a few batches, in each of the space's two halves. */
const YOUNG_MEGABYTES = 4;

/**
 * Gives a function to call between batches. V8 lets the space for new objects grow to between 32 and
 * 128 MB, and once it runs its ceiling cannot be lowered, only its growth stopped.
 */
export function limitYoungSpace(megabytes = YOUNG_MEGABYTES): () => void {
  // Growth stops on every thread, so workers have to start at their full size.
  setFlagsFromString(`--min-semi-space-size=${megabytes}`);
  let isHeld = false;
  return () => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
    const isLarge = (young?.space_size ?? 0) > 1.5 * megabytes * 2 ** 20;
    if (isLarge !== isHeld) setFlagsFromString(`--semi-space-growth-factor=${isLarge ? 1 : 2}`);
    isHeld = isLarge;
  };
}

/** For a command whose very first batch would make that space outgrow its limit. */
export function freezeYoungSpace(): void {
  setFlagsFromString(`--min-semi-space-size=${YOUNG_MEGABYTES}`);
  setFlagsFromString("--semi-space-growth-factor=1");
}
