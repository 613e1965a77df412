// Usage: assignment.js SOLVER COSTS SIZE
// The twin of python/assignment.py. COSTS holds square float64 matrices. Prints their least totals.
import { readFileSync } from "node:fs";
import { assign, createWorkspace } from "@clsts/assignment";
import { linearSumAssignment } from "linear-sum-assignment";
import { munkres } from "munkres";
import { timePasses } from "../harness/passes.js";

const [solver, file] = process.argv.slice(2);
const size = Number(process.argv[4]);
const workspace = createWorkspace();

function split(values: Float64Array, length: number): Float64Array[] {
  return Array.from({ length: values.length / length }, (_, at) =>
    values.subarray(at * length, (at + 1) * length),
  );
}

/** Each puts a matrix into its solver's own form, off the clock, and returns the call to time. */
const solvers: Record<string, (data: Float64Array) => () => number> = {
  clsts(data) {
    const costs = { rows: size, columns: size, data };
    return () => assign(costs, { workspace }).total;
  },
  munkres(data) {
    const rows = split(data, size);
    return () => munkres(rows).reduce((total, [row, column]) => total + rows[row][column], 0);
  },
  "linear-sum-assignment"(data) {
    const rows = split(data, size);
    return () =>
      linearSumAssignment(rows, { maximaze: false }).rowAssignments.reduce(
        (total, column, row) => total + rows[row][column],
        0,
      );
  },
};

const values = new Float64Array(Uint8Array.from(readFileSync(file)).buffer);
const calls = split(values, size * size).map(solvers[solver]);
console.log(JSON.stringify(timePasses(() => calls.map((call) => call()))));
