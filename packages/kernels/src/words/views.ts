import * as at from "./layout.js";

/** The parts of a word table, as `layout.ts` describes them. */
export function viewsOfTable(buffer: ArrayBufferLike) {
  const integers = (start: number, end: number) => new Int32Array(buffer, start, (end - start) / 4);
  const floats = (start: number, end: number) => new Float32Array(buffer, start, (end - start) / 4);
  return {
    solver: integers(at.SOLVER, at.SOURCE),
    source: integers(at.SOURCE, at.TARGET),
    target: integers(at.TARGET, at.PRODUCTS),
    products: new Float32Array(buffer, at.PRODUCTS, at.CELLS),
    closest: floats(at.CLOSEST, at.SURVEY),
    survey: new Float64Array(buffer, at.SURVEY, 2),
    text: new Uint8Array(buffer, at.TEXT, at.TEXT_BYTES),
    read: new Uint16Array(buffer, at.READ, at.TEXT_BYTES + at.RUN_BYTES),
    newRun: integers(at.NEW_RUN, at.RUN_COUNTS),
    weights: new Float64Array(buffer, at.WEIGHTS, at.ENTRIES),
    spellings: integers(at.SPELLINGS, at.TRAITS),
    traits: floats(at.TRAITS, at.POLARITIES),
    polarities: floats(at.POLARITIES, at.TRIGRAMS),
    trigrams: integers(at.TRIGRAMS, at.VECTORS),
    vectors: floats(at.VECTORS, at.END),
  };
}

export type TableViews = ReturnType<typeof viewsOfTable>;
