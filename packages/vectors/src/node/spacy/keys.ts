import { murmurHash64A } from "./murmur-hash-64a.js";

/**
 * spaCy keys its built-in symbols by small numbers, not by hashes, and leaves them out of
 * strings.json. The dependency labels among them include everyday words. The other symbols are
 * tags such as NOUN and IS_ALPHA.
 */
const FIRST_LABEL_KEY = 398;
const DEPENDENCY_LABELS = `acomp advcl advmod agent amod appos attr aux auxpass cc ccomp complm conj
  cop csubj csubjpass dep det dobj expl hmod hyph infmod intj iobj mark meta neg nmod nn npadvmod
  nsubj nsubjpass num number oprd obj obl parataxis partmod pcomp pobj poss possessive preconj prep
  prt punct quantmod relcl rcmod root xcomp acl`;

/** Maps spaCy's 64-bit keys back to the strings they stand for. */
export function wordsByKey(strings: readonly string[]): Map<bigint, string> {
  const words = new Map<bigint, string>();
  for (const [index, label] of DEPENDENCY_LABELS.split(/\s+/).entries()) {
    words.set(BigInt(FIRST_LABEL_KEY + index), label);
  }
  for (const word of strings) words.set(murmurHash64A(word, 1n), word);
  return words;
}
