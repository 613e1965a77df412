import { benchmarkError } from "../errors.js";

/**
 * `size` distinct lines: all of `wanted`, and the first of `distractors`. The wanted ones are
 * spread evenly, so that neither a tie nor a part of an index favours them.
 */
export function mixCorpus(wanted: string[], distractors: string[], size: number): string[] {
  const own = new Set(wanted);
  const others = [...new Set(distractors)].filter((line) => !own.has(line));
  if (size < own.size || size > own.size + others.length) {
    const range = `${own.size} to ${own.size + others.length}`;
    throw benchmarkError(`The corpus needs ${size} distinct lines, and can have ${range}.`);
  }
  const spread = [...own];
  const placedBefore = (line: number) => Math.floor((line * spread.length) / size);
  return Array.from({ length: size }, (_, line) => {
    const placed = placedBefore(line);
    return placedBefore(line + 1) > placed ? spread[placed] : others[line - placed];
  });
}
