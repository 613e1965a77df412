import { spellingRoom, TOTAL_WEIGHT } from "../../src/internal.js";
import { dot, type Sampler } from "../samples.js";
import { type Cases, type Cells, flat, grid, range } from "./case.js";

const startsOf = (lists: number[][]) =>
  range(lists.length + 1).map((count) => lists.slice(0, count).flat().length);

const weightsOf = (draw: Sampler, count: number) =>
  Float32Array.from(draw.integers(count, 1, 999), (n) => n / 99);

/** Few trigrams, which also fall in few slots of a hash table, so that words overlap and collide. */
function spellingCase(draw: Sampler, kernel: "raiseBytes" | "raiseFloats") {
  const spell = () => [...new Set(draw.integers(draw.integer(0, 7), 0, 11))].map((n) => n << 9);
  const [own, all] = [draw.integer(1, 6), 8].map((count) => range(count).map(spell));
  const words = draw.integers(draw.integer(1, 9), 0, 7);
  function cosine(place: number, at: number): number {
    const [ours, theirs] = [own[place], all[words[at]]];
    const shared = ours.filter((trigram) => theirs.includes(trigram)).length;
    const value = shared / Math.sqrt(ours.length * theirs.length);
    return value > 0.4 ? value : 0;
  }
  const isBytes = kernel === "raiseBytes";
  const before = draw.integers(own.length * words.length, 0, 255);
  const raised = isBytes
    ? grid(words.length, own.length, (at, place) => Math.round(255 * cosine(place, at)))
    : grid(own.length, words.length, cosine).map(Math.fround);
  const roomAt = 4 * before.length;
  const bytes = new Uint8Array(roomAt + 4 * spellingRoom(own.length, own.flat().length)).fill(9);
  const table: Cells = isBytes ? bytes : new Float32Array(bytes.buffer);
  table.set(isBytes ? before : before.map((cell) => cell / 255));
  const width = isBytes ? own.length : words.length;
  const inputs = [[...startsOf(own), ...own.flat()], startsOf(all), all.flat(), words];
  return {
    tables: [table, ...inputs.map((cells) => Int32Array.from(cells))],
    call: (kernels, [out, o, s, t, w]) =>
      kernels[kernel](out, width, out + roomAt, o, own.length, s, t, w, words.length, 0.4),
    expected: raised.map((cell, at) => Math.max(cell, table[at])),
    resultLength: before.length,
  };
}

export const GROUP_CASES: Cases<
  "distinctWords" | "shareWeight" | "poolRows" | "raiseBytes" | "raiseFloats"
> = {
  distinctWords(draw) {
    const tokens = draw.integers(draw.integer(0, 30), 0, 15);
    const distinct = [...new Set(tokens)];
    const { length } = tokens;
    return {
      // The members, the distinct words, and stale places.
      tables: [Int32Array.from(draw.integers(2 * length + 16, -2, 15)), Int32Array.from(tokens)],
      call(kernels, [out, t]) {
        const found = kernels.distinctWords(out + 4 * length, out, out + 8 * length, t, length);
        if (found !== distinct.length) throw new Error(`It found ${found} of ${distinct.length}.`);
      },
      expected: [...tokens.map((token) => distinct.indexOf(token)), ...distinct],
      resultLength: length + distinct.length,
    };
  },

  shareWeight(draw) {
    const weights = weightsOf(draw, 9);
    const lists = draw.integers(4, 0, 8).map((length) => draw.integers(length, 0, 8));
    const [starts, members] = [startsOf(lists), lists.flat()].map((list) => Int32Array.from(list));
    return {
      tables: [new Int16Array(members.length), weights, starts, members],
      call: (kernels, [out, w, s, m]) => kernels.shareWeight(out, w, s, m, lists.length),
      expected: lists.flatMap((list) => {
        const total = list.reduce((sum, row) => sum + weights[row], 0);
        return list.map((row) => (TOTAL_WEIGHT * weights[row]) / total);
      }),
      // Shares are rounded down.
      tolerance: 1.01,
    };
  },

  poolRows(draw) {
    const depth = 4 * draw.integer(1, 40);
    const [vectors, weights] = [draw.unitVectors(6, depth), weightsOf(draw, 6)];
    const members = draw.integers(draw.integer(0, 9), 0, 5);
    const sum = range(depth).map((k) =>
      members.reduce((total, row) => total + weights[row] * vectors[row][k], 0),
    );
    return {
      tables: [new Float32Array(depth).fill(9), flat(vectors), weights, Int32Array.from(members)],
      call: (kernels, [out, t, w, m]) =>
        kernels.poolRows(out, t, depth, w, m, members.length, 0.54),
      expected: sum.map((value) => (0.54 * value) / (Math.sqrt(dot(sum, sum)) || 1)),
      tolerance: 1e-5,
    };
  },

  raiseBytes: (draw) => spellingCase(draw, "raiseBytes"),

  raiseFloats: (draw) => spellingCase(draw, "raiseFloats"),
};
