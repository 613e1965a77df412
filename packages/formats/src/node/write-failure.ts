import { codeOf, inputError } from "@clsts/errors";
import { pathProblem } from "../path-problem.js";

const NO_ROOM = new Map([
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "the file would pass the limit on size"],
]);

export function unwritable(name: string, problem: string, cause?: unknown): Error {
  return inputError("CLSTS_UNWRITABLE_FILE", `Cannot write ${name}: ${problem}`, cause);
}

/** Node's error, with the file's name and the cause in words. A lack of room keeps its `code`. */
export function writeFailure(name: string, error: unknown): unknown {
  const problem = pathProblem(error);
  if (problem) return unwritable(name, problem, error);
  const code = codeOf(error);
  if (!NO_ROOM.has(code)) return error;
  const message = `There is no room to write ${name}: ${NO_ROOM.get(code)} (${code}).`;
  return Object.assign(new Error(message, { cause: error }), { code });
}
