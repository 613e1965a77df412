import { codePointOffsets, type Token } from "@clsts/text";

/** Gives each token of a text its place as output files have it, in code points. */
export function spanFinder(whole: string) {
  const offsetOf = codePointOffsets(whole);
  return ({ text, start, end }: Token) => {
    return { text, offset: offsetOf(start), length: offsetOf(end) - offsetOf(start) };
  };
}
