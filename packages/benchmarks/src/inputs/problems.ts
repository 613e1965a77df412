import type { Line } from "./ted.js";

export interface Problem {
  source: Float64Array;
  target: Float64Array;
  costs: { rows: number; columns: number; data: Float64Array };
}

/** Distinct words' vectors, each with its count. */
type Bag = [vector: Float32Array, count: number][];

/** The words of `line`, or only the `limit` most frequent of them. */
export function bagOf(line: Line, limit = Infinity): Bag {
  const counts = new Map<Float32Array, number>();
  for (const vector of line) counts.set(vector, (counts.get(vector) ?? 0) + 1);
  const bag = [...counts];
  return bag.length > limit ? bag.sort(([, a], [, b]) => b - a).slice(0, limit) : bag;
}

function weightsOf(bag: Bag): Float64Array {
  const total = bag.reduce((sum, [, count]) => sum + count, 0);
  return Float64Array.from(bag, ([, count]) => count / total);
}

function distance(a: Float32Array, b: Float32Array): number {
  let squares = 0;
  for (let at = 0; at < a.length; at++) squares += (a[at] - b[at]) ** 2;
  return Math.sqrt(squares);
}

/** The problem behind Word Mover's Distance: count weights and Euclidean costs. */
export function problemOf(source: Bag, target: Bag): Problem {
  const data = Float64Array.from(source.flatMap(([a]) => target.map(([b]) => distance(a, b))));
  const costs = { rows: source.length, columns: target.length, data };
  return { source: weightsOf(source), target: weightsOf(target), costs };
}

/** Each problem in turn as rows, columns, source, target and costs. python/transport.py reads this too. */
export function packProblems(problems: Problem[]): Float64Array {
  return Float64Array.from(
    problems.flatMap(({ source, target, costs }) => [
      costs.rows,
      costs.columns,
      ...source,
      ...target,
      ...costs.data,
    ]),
  );
}

export function unpackProblems(values: Float64Array): Problem[] {
  const problems: Problem[] = [];
  let at = 0;
  function take(count: number): Float64Array {
    at += count;
    return values.subarray(at - count, at);
  }
  while (at < values.length) {
    const [rows, columns] = take(2);
    const [source, target, data] = [rows, columns, rows * columns].map(take);
    problems.push({ source, target, costs: { rows: source.length, columns: target.length, data } });
  }
  return problems;
}
