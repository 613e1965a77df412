import type { EncodedText } from "../../encoder.js";
import type { Finding, Span } from "../difference.js";
import type { Leftover } from "./agreement.js";

export type QuantityFinding = Required<Finding<"number" | "unit">>;

/** A leftover, and the words of its number. */
export interface Located extends Leftover, Span {
  readonly lastOfUnit: number;
}

/** A quantity whose words were dropped from the text is left out. */
export function locate(leftovers: readonly Leftover[], { tokens }: EncodedText): Located[] {
  return leftovers.flatMap((leftover) => {
    const { start, end, endOfUnit } = leftover.quantity;
    const first = tokens.findIndex((token) => token.end > start && token.start < end);
    if (first < 0) return [];
    let last = first;
    while (tokens[last + 1]?.start < end) last++;
    let lastOfUnit = last;
    while (tokens[lastOfUnit + 1]?.start < endOfUnit) lastOfUnit++;
    return [{ ...leftover, first, last, lastOfUnit }];
  });
}
