// Usage: transport.js PROBLEMS [REGULARIZATION TOLERANCE]
// The twin of python/transport.py. Prints the costs and the seconds of one warm pass, as JSON.

import { readFileSync } from "node:fs";
import { exactCost, sinkhorn } from "@clsts/transport";
import { timePasses } from "../harness/passes.js";
import { type Problem, unpackProblems } from "../inputs/problems.js";

const [file, ...settings] = process.argv.slice(2);
const [regularization, tolerance] = settings.map(Number);
const problems = unpackProblems(new Float64Array(Uint8Array.from(readFileSync(file)).buffer));

function solve({ costs, source, target }: Problem): number | null {
  if (settings.length === 0) return exactCost(costs, { source, target });
  const result = sinkhorn(costs, { source, target, regularization, tolerance });
  if (result.status !== "converged") throw new Error(`A problem ended as "${result.status}".`);
  return result.cost;
}

console.log(JSON.stringify(timePasses(() => problems.map(solve))));
