import fc from "fast-check";

const MODULUS = 2 ** 31 - 1;

const kinds: Record<string, (draw: number, row: number, column: number) => number> = {
  uniform: (draw) => draw,
  tied: (draw, row, column) => Math.floor(draw * 4) + ((row + column) % 3),
  line: (_, row, column) => Math.abs(row - column) / 7,
  product: (draw, row, column) => row * column + draw,
};

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const normalised = (counts: number[]) => counts.map((count) => count / sum(counts));

/** The twin of `case` in fixtures/generate.py, on Park and Miller's generator. */
export function seededProblem(recipe: {
  kind: string;
  rows: number;
  columns: number;
  seed: number;
}) {
  let state = recipe.seed;
  const draw = () => {
    state = (state * 48271) % MODULUS;
    return state / MODULUS;
  };
  const weights = (length: number) =>
    normalised(Array.from({ length }, (_, index) => Math.floor(draw() * 4) + (index ? 0 : 1)));
  const costs = Array.from({ length: recipe.rows }, (_, row) =>
    Array.from({ length: recipe.columns }, (_, column) => kinds[recipe.kind](draw(), row, column)),
  );
  return { costs, source: weights(recipe.rows), target: weights(recipe.columns) };
}

export function arrayOf<T>(item: fc.Arbitrary<T>, length: number) {
  return fc.array(item, { minLength: length, maxLength: length });
}

export function weightsOf(length: number) {
  return arrayOf(fc.nat(5), length).filter(sum).map(normalised);
}

export function problemsOf(cell: fc.Arbitrary<number>) {
  const side = fc.integer({ min: 1, max: 12 });
  return fc.tuple(side, side).chain(([rows, columns]) =>
    fc.record({
      costs: arrayOf(arrayOf(cell, columns), rows),
      source: weightsOf(rows),
      target: weightsOf(columns),
    }),
  );
}

export const cells = {
  signed: fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 99_991),
  tied: fc.nat(2),
  forbidden: fc.constantFrom(0, 0.1, 0.7, -0.3, 3, Infinity, -Infinity),
  mixed: fc
    .tuple(fc.integer({ min: 1, max: 9 }), fc.constantFrom(1e-9, 1e-9, 1, 1e16, 1e32, Infinity))
    .map(([digit, scale]) => digit * scale),
};
