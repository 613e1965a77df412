import type { TrainingKernels } from "./kernels.js";

export function plainGlove(buffer: ArrayBufferLike): Pick<TrainingKernels, "trainGlove"> {
  const floats = new Float32Array(buffer);
  const integers = new Int32Array(buffer);

  /** As in GloVe's own trainer, the sums are of squared steps, so they include the rate. */
  function descend(value: number, squares: number, step: number): void {
    floats[value] -= step / Math.sqrt(floats[squares]);
    floats[squares] += step * step;
  }

  /** A step down ½ (word · context + both biases − target)². */
  function fit(word: number, context: number, width: number, target: number, rate: number): void {
    const bias = 2 * width;
    let error = floats[word + bias] + floats[context + bias] - target;
    for (let at = 0; at < width; at++) error += floats[word + at] * floats[context + at];
    const step = rate * error;
    for (let at = 0; at < width; at++) {
      const before = floats[word + at];
      descend(word + at, word + width + at, step * floats[context + at]);
      descend(context + at, context + width + at, step * before);
    }
    descend(word + bias, word + bias + 1, step);
    descend(context + bias, context + bias + 1, step);
  }

  return {
    trainGlove(words, contexts, width, cells, count, rate) {
      const stride = 2 * width + 4;
      for (let cell = cells / 4; cell < cells / 4 + count * 4; cell += 4) {
        const first = integers[cell] * stride;
        const second = integers[cell + 1] * stride;
        const target = floats[cell + 2];
        const weighted = rate * floats[cell + 3];
        fit(words / 4 + first, contexts / 4 + second, width, target, weighted);
        if (first !== second)
          fit(words / 4 + second, contexts / 4 + first, width, target, weighted);
      }
    },
  };
}
