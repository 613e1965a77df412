/** Past this many words the memory starts over, which keeps a stream's use of it flat. */
const REMEMBERED_WORDS = 25_000;
/** A longer string is a phrase, which seldom comes again. */
const LONGEST_REMEMBERED = 32;

/** The same function of a word, which remembers its recent answers. */
export function memoize<Result>(compute: (word: string) => Result): (word: string) => Result {
  const results = new Map<string, Result>();
  return (word) => {
    if (word.length > LONGEST_REMEMBERED) return compute(word);
    let result = results.get(word);
    if (result === undefined) {
      if (results.size === REMEMBERED_WORDS) results.clear();
      const key = detached(word);
      result = compute(key);
      results.set(key, result);
    }
    return result;
  };
}

/** V8 makes a slice of 13 or more characters a view, which keeps the file's whole chunk alive. */
export function detached(slice: string): string {
  return slice.length < 13 ? slice : [...slice].join("");
}
