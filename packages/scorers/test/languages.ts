import { parsePack, VectorTable, writePack } from "@clsts/vectors";
import fc from "fast-check";
import { createEncoder } from "../src/index.js";

const DIMENSIONS = 8;

/** A pack of random vectors. Filler puts the `rare` words past rank 240, where spelling counts. */
function languageOf(language: string, seed: number, common: string[], rare: string[]) {
  const words = [...common, ...Array.from({ length: 300 }, (_, index) => `w${index}`), ...rare];
  const values = fc.sample(fc.noBias(fc.integer({ min: -999, max: 999 })), {
    seed,
    numRuns: words.length * DIMENSIONS,
  });
  const vectors = { rows: words.length, columns: DIMENSIONS, data: Float32Array.from(values) };
  const options = { language, space: "test", licence: "CC0-1.0", sources: [] };
  const pack = parsePack(writePack(new VectorTable(words, vectors), options));
  const encoder = createEncoder(pack);
  return {
    pack,
    encoder,
    encode: (text: string) => encoder.encode([text])[0],
    /** Up to five words: known, unknown, and unknown with a known prefix. */
    bags: fc.array(fc.constantFrom(...common, ...rare, ...UNKNOWN, `${rare[0]}s`), {
      maxLength: 5,
    }),
  };
}

const UNKNOWN = ["obama", "obamas", "1984", "zzz"];

export const spanish = languageOf("es", 1, ["el", "no", "come"], ["perro", "hospital", "familia"]);
export const english = languageOf("en", 2, ["the", "no", "come"], ["hound", "hospital", "family"]);
