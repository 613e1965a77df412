// The transport scorers as distances. Going through the scorer checks the options.
import type { EncodedText } from "../encoder.js";
import type { GromovOptions, SinkhornOptions, TransportOptions } from "./options.js";
import { createGromov, createRelaxedWmd, createSinkhorn, createWmd, negate } from "./scorers.js";

/** The distance behind {@link createWmd}, which says when it is `null` and what is thrown. */
export function wordMoversDistance(
  source: EncodedText,
  target: EncodedText,
  options: TransportOptions = {},
): number | null {
  return negate(createWmd(options).score(source, target));
}

/** The distance behind {@link createRelaxedWmd}, which says when it is `null` and what is thrown. */
export function relaxedWordMoversDistance(
  source: EncodedText,
  target: EncodedText,
  options: TransportOptions = {},
): number | null {
  return negate(createRelaxedWmd(options).score(source, target));
}

/** The distance behind {@link createSinkhorn}, which says when it is `null` and what is thrown. */
export function sinkhornDistance(
  source: EncodedText,
  target: EncodedText,
  options: SinkhornOptions = {},
): number | null {
  return negate(createSinkhorn(options).score(source, target));
}

/** The distance behind {@link createGromov}, which says when it is `null` and what is thrown. */
export function gromovDistance(
  source: EncodedText,
  target: EncodedText,
  options: GromovOptions = {},
): number | null {
  return negate(createGromov(options).score(source, target));
}
