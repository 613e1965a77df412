import { createRequire } from "node:module";
import { compare, mean, type Word } from "@clsts/scorers";
import { tokenize } from "@clsts/text";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { createNeuralEncoder, type NeuralEncoderOptions } from "../src/index.js";

const runtime = createRequire(import.meta.url)("./fake-runtime.cjs");
const open = (options: Partial<NeuralEncoderOptions> = {}) =>
  createNeuralEncoder({ model: "letters", runtime, ...options });
const meanOf = ({ vector, norm }: Word) => [...(vector ?? [])].map((value) => value * norm);
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 3));

describe("the pooled level", () => {
  it("gives one word, the mean of all subwords and special tokens, without padding", async () => {
    const [short] = await (await open()).encode(["a b", "longer"]);
    expect(short.tokens).toEqual([{ text: "a b", start: 0, end: 3 }]);
    expect(short.words.map(meanOf)).toEqual([near((2 + 97 + 98 + 3) / 4, 1.5, 1)]);
  });

  it("takes a model's own vector for a text, but not for its words", async () => {
    const texts = await (await open({ model: "pooler" })).encode(["a", "bcd"]);
    expect(texts.map(({ words }) => meanOf(words[0]))).toEqual([near(97, 1), near(98, 1)]);
    const [{ words }] = await (await open({ model: "pooler", level: "words" })).encode(["a"]);
    expect(words.map(meanOf)).toEqual([near(97, 1, 1)]);
  });

  it("refuses LaBSE's weights without its pooling", async () => {
    await expect((await open({ model: "labse" })).encode(["a"])).rejects.toThrow(
      "sentence_embedding",
    );
  });

  it("is scored by plain cosine, even when two texts open with the same number", async () => {
    const [a, b] = await (await open()).encode(["1a", "1 zzzzzzz"]);
    const [x, y] = [a, b].map(({ words }) => meanOf(words[0]));
    const dot = x.reduce((sum, value, k) => sum + value * y[k], 0);
    const cosine = dot / (Math.hypot(...x) * Math.hypot(...y));
    expect(compare(a, b, { scorer: mean }).score).toBeCloseTo(cosine, 6);
    expect(compare(a, b).score).toBeCloseTo(cosine, 6);
  });
});

describe("the word level", () => {
  it("averages each token's subwords, with punctuation as context only", async () => {
    const [{ words }] = await (await open({ level: "words" })).encode(["¿Ab-c?"]);
    expect(words.map((word) => word.form)).toEqual(["ab", "c"]);
    expect(words.map(meanOf)).toEqual([near((65 + 98) / 2, 2.5, 1), near(99, 5, 1)]);
  });

  it("gives each token of any text its own subwords, across windows and batches", async () => {
    const encoder = await open({ level: "words" });
    const text = fc.string({
      unit: fc.constantFrom(..."abé19 ,.-'\n🙂"),
      maxLength: 60,
      size: "max",
    });
    const meanCode = (word: string) =>
      [...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) / word.length;
    await fc.assert(
      fc.asyncProperty(fc.array(text, { maxLength: 30, size: "max" }), async (texts) => {
        const encoded = await encoder.encode(texts);
        expect(encoded.map(({ tokens }) => tokens)).toEqual(texts.map(tokenize));
        for (const { tokens, words } of encoded) {
          const expected = near(...tokens.map((token) => meanCode(token.text)));
          expect(words.map((word) => meanOf(word)[0])).toEqual(expected);
        }
      }),
    );
  });

  it("marks a word that has only unknown subwords", async () => {
    const [{ words }] = await (await open({ level: "words" })).encode(["да ja"]);
    expect(words.map((word) => word.known)).toEqual([false, true]);
  });
});

describe.each(["pooled", "words"] as const)("encoding at the %s level", (level) => {
  it("gives no words to a text without tokens", async () => {
    const empty = { tokens: [], words: [] };
    expect(await (await open({ level })).encode(["", " ?! "])).toEqual([empty, empty]);
  });

  it("reads an over-long text to its end, and says so", async () => {
    const onWarning = vi.fn();
    const encoder = await open({ level, onWarning });
    await encoder.encode(["a".repeat(10)]);
    expect(onWarning).not.toHaveBeenCalled();
    const [a, b] = await encoder.encode(["a".repeat(11), `${"a".repeat(10)}z`, "a"]);
    expect(meanOf(b.words[0])[0]).toBeGreaterThan(meanOf(a.words[0])[0] + 1);
    expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/12 subwords.*2 of 3 texts/)]]);
  });
});

describe("batches", () => {
  const texts = Array.from({ length: 400 }, (_, index) => (index % 2 ? "a" : "abcdefghij"));

  it("hold texts of like length, and report progress up to the total", async () => {
    const onProgress = vi.fn();
    runtime.calls.shapes = [];
    await (await open()).encode(texts, { onProgress });
    const shapes: number[][] = runtime.calls.shapes;
    const subwords = 200 * 3 + 200 * 12;
    const padded = shapes.reduce((sum, [rows, width]) => sum + rows * width, 0);
    expect(padded).toBeLessThan(1.1 * subwords);
    expect(onProgress).toHaveBeenCalledTimes(shapes.length);
    expect(onProgress).toHaveBeenLastCalledWith(subwords, subwords);
  });

  it("stop once the signal is aborted", async () => {
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort(new Error("Enough.")));
    const encoder = await open({ signal: controller.signal, onProgress });
    await expect(encoder.encode(texts)).rejects.toThrow("Enough.");
    expect(onProgress).toHaveBeenCalledOnce();
  });
});

describe("loading", () => {
  it.each([
    [{ model: "m-bert" }, { location: "google-bert/bert-base-multilingual-cased", dtype: "fp32" }],
    [{ model: "sbert", presetFolder: "/models" }, { location: "/models/sbert" }],
    [{ model: "sbert", presetFolder: "models" }, { location: "./models/sbert" }],
    [{ model: "owner/name", presetFolder: "/models" }, { location: "owner/name" }],
    [
      { precision: "int8" as const, threads: 2 },
      { dtype: "q8", session_options: { intraOpNumThreads: 2 } },
    ],
  ])("turns %j into the runtime's request", async (options, request) => {
    await open(options);
    expect(runtime.calls.loads.at(-1)).toMatchObject(request);
  });

  it("frees the model on dispose", async () => {
    await (await open()).dispose();
    expect(runtime.calls.disposals).toBe(1);
  });

  it("frees a model whose tokenizer is missing", async () => {
    const { disposals } = runtime.calls;
    await expect(open({ model: "no-tokenizer" })).rejects.toThrow("cannot be used");
    expect(runtime.calls.disposals).toBe(disposals + 1);
  });

  it("leaves out the two positions that a RoBERTa model never uses", async () => {
    await (await open({ model: "xlm-roberta" })).encode(["abcdefghijkl"]);
    expect(runtime.calls.shapes.at(-1)).toEqual([2, 8]);
  });

  it("names a model that is absent or gives no vectors, and the way out", async () => {
    const failure = (pattern: RegExp) => ({
      code: "CLSTS_INVALID_MODEL",
      message: expect.stringMatching(pattern),
    });
    await expect(open({ model: "absent" })).rejects.toMatchObject(failure(/absent.*export_onnx/));
    const classifier = await open({ model: "classifier" });
    await expect(classifier.encode(["a"])).rejects.toMatchObject(failure(/last_hidden_state/));
  });

  it.each([{ level: "word" }, { precision: "q4" }, { model: "" }, { threads: 0 }])(
    "refuses %j",
    async (bad) => {
      await expect(open(Object(bad))).rejects.toMatchObject({ code: "CLSTS_INVALID_OPTION" });
    },
  );
});
