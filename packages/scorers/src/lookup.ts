// What the encoders that look words up in a vocabulary have in common.
import { fold, scanTokens, type Token } from "@clsts/text";
import type { EncodedText, Encoder, Word } from "./encoder.js";

/** An unknown word is most often a name or a rare form, so it counts as a fairly rare word. */
export const UNKNOWN_RANK = 30_000;
const SHORTEST_PREFIX = 4;
const LONGEST_PREFIX = 40;

/** Past this many forms the cache starts over, which keeps a stream's memory flat. */
const CACHED_FORMS = 50_000;
const SLOT_BITS = 15;

/** An encoder that answers at once. */
export interface SynchronousEncoder extends Encoder {
  encode(texts: readonly string[]): EncodedText[];
}

export function weightOfRank(rank: number): number {
  return Math.log(2 + rank) ** 2;
}

/** Encodes by describing each folded form once. */
export function encodeByForm(describe: (form: string) => Word): SynchronousEncoder["encode"] {
  const byForm = new Map<string, Word>();
  // The last spelling to hash to each slot. A hit needs no new string, and tokens share the old one.
  const recent = new Array<{ spelling: string; word: Word } | undefined>(2 ** SLOT_BITS);
  // Reused, so that each text's own arrays are allocated once and at their final length.
  const tokens: Token[] = [];
  const words: Word[] = [];
  let text = "";
  let count = 0;

  function lookUp(spelling: string) {
    const form = fold(spelling);
    let word = byForm.get(form);
    if (!word) {
      word = describe(form);
      byForm.set(form, word);
    }
    return { spelling, word };
  }

  function addToken(start: number, end: number): void {
    const slot = slotOf(text, start, end);
    let entry = recent[slot];
    if (entry === undefined || !isSpeltAt(entry.spelling, text, start, end)) {
      entry = lookUp(text.slice(start, end));
      recent[slot] = entry;
    }
    tokens[count] = { text: entry.spelling, start, end };
    words[count++] = entry.word;
  }

  function encodeText(next: string): EncodedText {
    text = next;
    count = 0;
    scanTokens(text, addToken);
    return { tokens: tokens.slice(0, count), words: words.slice(0, count) };
  }

  return (texts) => {
    if (byForm.size > CACHED_FORMS) {
      byForm.clear();
      recent.fill(undefined);
    }
    const encoded = texts.map(encodeText);
    // One huge text should not stay in memory for as long as the encoder does.
    text = "";
    tokens.length = 0;
    words.length = 0;
    return encoded;
  };
}

function slotOf(text: string, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
  return hash >>> (32 - SLOT_BITS);
}

function isSpeltAt(spelling: string, text: string, start: number, end: number): boolean {
  if (spelling.length !== end - start) return false;
  for (let at = start; at < end; at++) {
    if (text.charCodeAt(at) !== spelling.charCodeAt(at - start)) return false;
  }
  return true;
}

/** The row of a form's longest prefix of at least four letters that has one, or -1. */
export function longestKnownPrefix(
  vocabulary: { indexOf(form: string): number },
  form: string,
): number {
  // The start of a number says nothing of its value.
  if (/^\d/.test(form)) return -1;
  const longest = Math.min(form.length - 1, LONGEST_PREFIX);
  for (let length = longest; length >= SHORTEST_PREFIX; length--) {
    const row = vocabulary.indexOf(form.slice(0, length));
    if (row >= 0) return row;
  }
  return -1;
}
