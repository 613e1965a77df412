import * as at from "./layout.js";

/** The parts of a word table, as `layout.ts` describes them. */
export function viewsOfTable(buffer: ArrayBufferLike) {
  const integers = (start: number, end: number) => new Int32Array(buffer, start, (end - start) / 4);
  const floats = (start: number, end: number) => new Float32Array(buffer, start, (end - start) / 4);
  const bagAt = (start: number) => ({
    /** Its words, and its distinct ones. */
    counts: integers(start, start + 8),
    entries: start + at.BAG_ENTRIES,
    repeats: start + at.BAG_REPEATS,
  });
  return {
    solver: integers(at.SOLVER, at.SOURCE),
    source: integers(at.SOURCE, at.TARGET),
    target: integers(at.TARGET, at.PRODUCTS),
    products: new Float32Array(buffer, at.PRODUCTS, at.CELLS),
    closest: floats(at.CLOSEST, at.SURVEY),
    survey: new Float64Array(buffer, at.SURVEY, 2),
    bags: [bagAt(at.BAGS), bagAt(at.BAGS + at.BAG_BYTES)],
    bagProducts: at.BAG_PRODUCTS,
    /** The half of the scratch space that no kernel uses by itself while it lists trigrams. */
    scratch: integers(at.SCRATCH + 2 * at.LONGEST_LIST, at.BAGS),
    text: new Uint8Array(buffer, at.TEXT, at.TEXT_BYTES),
    newRun: integers(at.NEW_RUN, at.FORM),
    form: new Uint8Array(buffer, at.FORM, at.FORM_BYTES),
    letters: new Uint16Array(buffer, at.LETTERS, at.LISTED_CHARACTERS),
    plainLetters: integers(at.PLAIN_LETTERS, at.ENTRY_COUNT),
    /** The four counts, and then all else that is zero in an empty table. */
    counts: integers(at.ENTRY_COUNT, at.END_OF_SLOTS),
    done: new Uint8Array(buffer, at.DONE, at.ENTRIES),
    origins: integers(at.ORIGINS, at.WEIGHTS),
    weights: new Float64Array(buffer, at.WEIGHTS, at.ENTRIES),
    spellings: integers(at.SPELLINGS, at.TRAITS),
    traits: floats(at.TRAITS, at.POLARITIES),
    polarities: floats(at.POLARITIES, at.TRIGRAMS),
    trigrams: integers(at.TRIGRAMS, at.VECTORS),
    vectors: floats(at.VECTORS, at.SPARE),
  };
}

export type TableViews = ReturnType<typeof viewsOfTable>;
