import { existsSync, statSync } from "node:fs";
import { usageError } from "../errors.js";

/** Refuses a pipe that is given twice. Its second reader would find it empty, or wait for ever. */
export function assertOneStandardInput(paths: readonly string[]): void {
  const names = paths.map((path) => (path === "/dev/stdin" ? "-" : path));
  const repeated = names.filter((path, index) => names.indexOf(path) < index);
  const pipe = repeated.find(
    (path) => path === "-" || (existsSync(path) && statSync(path).isFIFO()),
  );
  if (pipe === undefined) return;
  const subject = pipe === "-" ? "Standard input" : `The pipe ${pipe}`;
  throw usageError(`${subject} can be read only once. Give a file for the other input.`);
}
