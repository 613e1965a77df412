export { openSource } from "./open-source.js";
export { type OutputOptions, writeOutput } from "./write-output.js";
