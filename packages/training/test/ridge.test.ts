import { createMatrix, type Matrix } from "@clsts/kernels";
import fc from "fast-check";
import { expect, test } from "vitest";
import { solveRidge } from "../src/learning/ridge.js";
import { fromLists, mapValues, type SparseMatrix } from "../src/learning/sparse.js";
import { runWork } from "../src/learning/work.js";

type Dense = number[][];

const product = (a: Dense, b: Dense): Dense =>
  a.map((row) =>
    b[0].map((_, column) => row.reduce((sum, value, k) => sum + value * b[k][column], 0)),
  );
const transposed = (a: Dense): Dense => a[0].map((_, column) => a.map((row) => row[column]));

function dense({ rows, columns, starts, members, values }: SparseMatrix): Dense {
  return Array.from({ length: rows }, (_, row) => {
    const cells = new Array<number>(columns).fill(0);
    for (let at = starts[row]; at < starts[row + 1]; at++) cells[members[at]] += values[at];
    return cells;
  });
}

/** (XᵀX + λI)⁻¹ XᵀY by Gauss-Jordan elimination, which a positive definite matrix lets go unpivoted. */
function closedForm(x: Dense, y: Dense, penalty: number): Dense {
  const system = product(
    transposed(x),
    x.map((row, index) => [...row, ...y[index]]),
  );
  for (const [index, row] of system.entries()) row[index] += penalty;
  for (const pivot of system.keys()) {
    const unit = system[pivot].map((value) => value / system[pivot][pivot]);
    for (const [index, row] of system.entries()) {
      system[index] = index === pivot ? unit : row.map((value, k) => value - row[pivot] * unit[k]);
    }
  }
  return system.map((row) => row.slice(system.length));
}

const sparse = (rows: number, columns: number) =>
  fc
    .array(fc.array(fc.nat(columns - 1), { maxLength: 4 }), { minLength: rows, maxLength: rows })
    .map((lists) =>
      mapValues(fromLists(lists, columns), (_value, row, column) => Math.cos(row + 3 * column)),
    );

test("conjugate gradients on two sparse factors reach the dense closed form", async () => {
  const y = Array.from({ length: 12 }, (_, row) =>
    Array.from({ length: 32 }, (_, k) => Math.sin(row * k + 1)),
  );
  const targets: Matrix = { rows: 12, columns: 32, data: Float32Array.from(y.flat()) };
  await fc.assert(
    fc.asyncProperty(
      sparse(12, 9),
      sparse(9, 7),
      fc.constantFrom(0.3, 2),
      async (texts, words, penalty) => {
        const { data } = await runWork(
          solveRidge([words, texts], targets, { penalty, steps: 30 }),
          {},
        );
        const expected = closedForm(product(dense(texts), dense(words)), y, penalty).flat();
        expect(Math.max(...expected.map((value, at) => Math.abs(value - data[at])))).toBeLessThan(
          1e-4,
        );
      },
    ),
    { numRuns: 30 },
  );
});

test("targets of zero give a solution of zero", async () => {
  const work = solveRidge([fromLists([[0], [1]], 2)], createMatrix(2, 32), {
    penalty: 1,
    steps: 3,
  });
  expect(await runWork(work, {})).toEqual(createMatrix(2, 32));
});
