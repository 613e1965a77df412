const MODULUS = 2 ** 31 - 1;

const kinds: Record<string, (draw: number, row: number, column: number) => number> = {
  uniform: (draw) => draw,
  tied: (draw, row, column) => Math.floor(draw * 4) + ((row + column) % 3),
  sparse: (draw) => (draw < 0.2 ? draw : Infinity),
  product: (draw, row, column) => row * column + draw,
};

/** The twin of `matrix` in fixtures/generate.py, on Park and Miller's generator. */
export function seededMatrix(recipe: {
  kind: string;
  rows: number;
  columns: number;
  seed: number;
}) {
  const { kind, rows, columns } = recipe;
  let state = recipe.seed;
  const data = Float64Array.from({ length: rows * columns }, (_, cell) => {
    state = (state * 48271) % MODULUS;
    return kinds[kind](state / MODULUS, Math.floor(cell / columns), cell % columns);
  });
  return { rows, columns, data };
}
