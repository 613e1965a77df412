import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMatrix, type Matrix, multiplyTransposed } from "@clsts/kernels";
import { benchmarkError } from "../errors.js";
import type { Column, Contest, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { differences, warm } from "../harness/warm.js";
import { encodeTed, type Line } from "../inputs/ted.js";
import { createUniform } from "../inputs/uniform.js";
import { whole } from "../markdown/tables.js";
import { pythonScript } from "../peers/python.js";

const SETS = [
  { size: 16, count: 500 },
  { size: 256, count: 4 },
  { size: 1024, count: 1 },
];
const PACKAGES = ["munkres", "linear-sum-assignment"];

const sameOptimum: Column = {
  name: "Same optimum",
  of(output, reference) {
    const gap = Math.max(...differences(output, reference));
    if (gap <= 1e-9) return "yes";
    throw benchmarkError(`Two solvers' least totals differ by ${gap}.`);
  },
};

/** The first `size` words from the start of a line, repeats included. */
function wordsFrom(lines: Line[], first: number, size: number): Matrix {
  const words = lines.slice(first, first + size).flat();
  const matrix = createMatrix(size, words[0].length);
  for (let row = 0; row < size; row++) matrix.data.set(words[row], row * matrix.columns);
  return matrix;
}

/** 1 − cosine between the words of parallel passages, spread over the text. */
function wordCosts(sides: Line[][], size: number, count: number): Float64Array {
  const costs = new Float64Array(count * size * size);
  for (let at = 0; at < count; at++) {
    const first = Math.floor((at * (sides[0].length - size)) / count);
    const [source, target] = sides.map((lines) => wordsFrom(lines, first, size));
    costs.set(multiplyTransposed(source, target).data, at * size * size);
  }
  return costs.map((cosine) => 1 - cosine);
}

export default async function assignment(setting: Setting): Promise<Contest[]> {
  const { data, scratch, python } = setting;
  const program = await bundleProgram("assignment", scratch);
  const sides = await encodeTed(data);

  function contest(kind: string, size: number, costs: Float64Array): Contest {
    const args = [join(scratch, `${kind}-${size}`), `${size}`];
    writeFileSync(args[0], costs);
    const label = `${whole(size)} × ${whole(size)}, ${kind} costs`;
    return {
      title: `${label}. Matrices in a pass: ${costs.length / size ** 2}`,
      contenders: [
        ...["clsts", ...PACKAGES].map((name) =>
          warm(name, [process.execPath, program, name, ...args]),
        ),
        warm("scipy", [python, pythonScript("assignment.py"), ...args]),
      ],
      columns: [sameOptimum],
    };
  }

  return SETS.flatMap(({ size, count }) => [
    contest("word", size, wordCosts(sides, size, setting.size(count))),
    contest(
      "uniform",
      size,
      new Float64Array(setting.size(count) * size * size).map(createUniform()),
    ),
  ]);
}
