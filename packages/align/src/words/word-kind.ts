import type { Word } from "@clsts/scorers";

/** Punctuation and symbols; articles, prepositions and the like; and all other words. */
export type Kind = "mark" | "light" | "content";

const MINIMUM_CONTENT_WEIGHT = 10;

export function kindOf({ form, weight, rank }: Word): Kind {
  if (!/[\p{L}\p{N}]/u.test(form)) return "mark";
  // An encoder that knows no frequencies weighs all words alike.
  return rank !== undefined && weight < MINIMUM_CONTENT_WEIGHT ? "light" : "content";
}
