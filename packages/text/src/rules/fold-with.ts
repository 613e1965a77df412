import { fold } from "../fold.js";
import { FOLDS, type Fold } from "./folds.js";
import type { TextRules } from "./rules.js";

type Respell = (word: string) => string;

/**
 * The function that gives a word's key under some rules, which is `fold` if there are none.
 *
 * @example
 * foldWith(rulesFor("sr"))("Београд"); // "beograd"
 */
export function foldWith(rules?: TextRules): Respell {
  if (!rules) return fold;
  const folds = rules.fold.map((name): Fold => FOLDS[name]);
  const steps = [
    ...folds.flatMap(({ before }) => before ?? []),
    fold,
    ...folds.flatMap(({ after }) => after ?? []),
    ...(rules.characters ? [characterMapper(rules.characters)] : []),
  ];
  return (word) => steps.reduce((folded, step) => step(folded), word);
}

function characterMapper({ from, to }: NonNullable<TextRules["characters"]>): Respell {
  const replacements = [...to];
  const map = new Map([...from].map((character, at) => [character, replacements[at]]));
  return (word) => {
    let mapped = "";
    for (const character of word) mapped += map.get(character) ?? character;
    return mapped;
  };
}
