import { inputError } from "../errors.js";

export function damaged(name: string, problem: string): Error {
  const message = `${name} is ${problem}. Restore it from a copy, or build it again.`;
  return inputError("CLSTS_INVALID_INDEX", message);
}
