import type { Kernels } from "../kernels.js";
import { roundUp } from "../quantize.js";

export function plainClosestWords(buffer: ArrayBufferLike): Kernels["closestWords"] {
  const floats = new Float32Array(buffer);
  const integers = new Int32Array(buffer);
  const { fround } = Math;
  function raise(at: number, value: number): void {
    if (value > floats[at]) floats[at] = value;
  }

  return (out, table, width, rows, members, columns) => {
    const [rowSize, columnSize] = [roundUp(rows, 4), roundUp(columns, 4)];
    const [ofRows, ofColumns] = [out >>> 2, (out >>> 2) + 2 * rowSize];
    floats.fill(0, ofRows, ofColumns + 2 * columnSize);
    for (let row = 0; row < rows; row++) {
      const place = fround((row + 0.5) * fround(1 / rows));
      for (let at = 0; at < columns; at++) {
        const value = floats[(table >>> 2) + row * width + integers[(members >>> 2) + at]];
        const apart = Math.abs(fround(fround((at + 0.5) / columns) - place));
        const inPlace = fround(value * fround(1 - apart));
        raise(ofRows + row, value);
        raise(ofRows + rowSize + row, inPlace);
        raise(ofColumns + at, value);
        raise(ofColumns + columnSize + at, inPlace);
      }
    }
  };
}
