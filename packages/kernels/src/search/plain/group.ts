import { type SearchKernels, TOTAL_WEIGHT } from "../kernels.js";

export function plainGroups(
  buffer: ArrayBufferLike,
): Pick<SearchKernels, "distinctWords" | "shareWeight" | "poolRows"> {
  const shorts = new Int16Array(buffer);
  const integers = new Int32Array(buffer);
  const floats = new Float32Array(buffer);
  const { fround } = Math;

  return {
    distinctWords(out, members, _places, tokens, count) {
      const places = new Map<number, number>();
      for (const [at, word] of new Int32Array(buffer, tokens, count).entries()) {
        const place = places.get(word) ?? places.size;
        places.set(word, place);
        integers[(out >>> 2) + place] = word;
        integers[(members >>> 2) + at] = place;
      }
      return places.size;
    },

    shareWeight(out, weights, starts, members, lists) {
      const weightAt = (at: number) => floats[(weights >>> 2) + integers[(members >>> 2) + at]];
      for (let list = 0; list < lists; list++) {
        const [first, end] = new Int32Array(buffer, starts + list * 4, 2);
        let total = 0;
        for (let at = first; at < end; at++) total += weightAt(at);
        const scale = TOTAL_WEIGHT / fround(total);
        for (let at = first; at < end; at++) shorts[(out >>> 1) + at] = scale * weightAt(at);
      }
    },

    poolRows(out, table, depth, weights, members, count, length) {
      const sum = new Float32Array(buffer, out, depth).fill(0);
      for (const member of new Int32Array(buffer, members, count)) {
        const [row, weight] = [(table >>> 2) + member * depth, floats[(weights >>> 2) + member]];
        for (let k = 0; k < depth; k++) sum[k] += fround(weight * floats[row + k]);
      }
      const squares = sum.reduce((total, value) => total + value * value, 0);
      if (squares === 0) return;
      const scale = fround(fround(length) / Math.sqrt(squares));
      for (let k = 0; k < depth; k++) sum[k] *= scale;
    },
  };
}
