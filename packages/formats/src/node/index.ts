export { openSource } from "./open-source.js";
export { pathProblem } from "./path-problem.js";
export { type OutputOptions, writeOutput } from "./write-output.js";
