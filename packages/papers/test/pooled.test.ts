import type { Encoder } from "@clsts/scorers";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folder.js";
import { pooledSource } from "../src/paper-b/pooled.js";

/** Every seventh text is blank, and has no vector. */
const texts = Array.from({ length: 1100 }, (_, index) => (index % 7 === 0 ? "" : String(index)));

/** Gives the text "5" the vector (5, 1), and fails once it has read `most` texts. */
function model(most = Infinity) {
  const read: string[] = [];
  const encoder: Encoder = {
    language: "mul",
    space: "numbers",
    encode(batch) {
      if (read.length >= most) throw new Error("Stopped");
      read.push(...batch);
      return batch.map((text) => {
        const word = {
          form: "",
          vector: Float32Array.of(Number(text), 1),
          norm: 1,
          known: true,
          weight: 1,
        };
        return text
          ? { tokens: [{ text, start: 0, end: text.length }], words: [word] }
          : { tokens: [], words: [] };
      });
    },
  };
  return { read, encoder, open: async () => encoder };
}

describe("pooledSource", () => {
  it("encodes only what a stopped run had not saved, and gives the encoder's own vectors", async () => {
    const work = temporaryFolder();
    await expect(
      pooledSource("a", model(500).open, work, console.warn).encode(texts),
    ).rejects.toThrow("Stopped");
    const { read, open } = model();
    const resumed = await pooledSource("a", open, work, console.warn).encode(texts);
    expect(read).toEqual(texts.slice(500));
    expect(resumed.texts).toEqual(await model().encoder.encode(texts));
  });

  it("remembers the time too, and opens a model only if it is another", async () => {
    const work = temporaryFolder();
    const absent = () => Promise.reject(new Error("Opened"));
    const first = await pooledSource("a", model().open, work, console.warn).encode(texts);
    expect(await pooledSource("a", absent, work, console.warn).encode(texts)).toEqual(first);
    await expect(pooledSource("b", absent, work, console.warn).encode(texts)).rejects.toThrow(
      "Opened",
    );
  });
});
