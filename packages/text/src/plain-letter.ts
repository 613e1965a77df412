import { classAt, OTHER } from "./characters.js";
import { SIMPLE_WORD } from "./fold.js";
import { foldLoosely } from "./fold-loosely.js";

/**
 * What `fold` and `foldLoosely` make of a character that is cut and folded alike wherever it stands
 * among such characters: one letter, and up to three of ASCII. Both are empty if it parts words.
 */
export function plainLetter(character: string): { folded: string; loose: string } | undefined {
  if (classAt(character, 0) === OTHER) return { folded: "", loose: "" };
  if (character <= "9" || !SIMPLE_WORD.test(character)) return undefined;
  const loose = foldLoosely(character);
  return /^[a-z]{0,3}$/.test(loose) ? { folded: character.toLowerCase(), loose } : undefined;
}
