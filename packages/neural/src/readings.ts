// From a text to its subwords, and to the word that each subword's vector counts for.
import { fold, type Token, tokenize } from "@clsts/text";
import type { Network } from "./network.js";

/** The owner of a subword that is only context. */
export const NO_WORD = -1;

export interface Reading {
  tokens: Token[];
  /** One for each token. */
  forms: string[];
  ids: number[];
  /** For each id, the index of its token. */
  owners: number[];
  /** The owner of the special tokens. */
  frameOwner: number;
}

/** The whole text is one word, which owns the special tokens too, as in sentence-transformers. */
export function readPooled(text: string, network: Network): Reading {
  const hasWords = tokenize(text).length > 0;
  const ids = hasWords ? network.subwords(text.trim()) : [];
  return {
    tokens: hasWords ? [{ text, start: 0, end: text.length }] : [],
    // With no spelling to compare, scorers go by the vector alone.
    forms: hasWords ? [""] : [],
    ids,
    owners: ids.map(() => 0),
    frameOwner: 0,
  };
}

/**
 * Each token, and each stretch of punctuation, is cut into subwords by itself. The runtime's
 * tokenizers give no offsets, and a subword of the whole text could lie across two tokens.
 */
export function readWords(text: string, network: Network): Reading {
  const tokens = tokenize(text);
  const ids: number[] = [];
  const owners: number[] = [];
  let offset = 0;

  function readUpTo(end: number, owner: number): void {
    // Byte-level vocabularies spell a word with the space before it.
    const start = owner !== NO_WORD && /\s/.test(text.charAt(offset - 1)) ? offset - 1 : offset;
    const stretch = text.slice(start, end).replace(/\s+/g, " ").trimEnd();
    offset = end;
    for (const id of stretch ? network.subwords(stretch) : []) {
      ids.push(id);
      owners.push(owner);
    }
  }

  for (const [index, { start, end }] of tokens.entries()) {
    readUpTo(start, NO_WORD);
    readUpTo(end, index);
  }
  if (tokens.length > 0) readUpTo(text.length, NO_WORD);
  const forms = tokens.map((token) => fold(token.text));
  return { tokens, forms, ids, owners, frameOwner: NO_WORD };
}
