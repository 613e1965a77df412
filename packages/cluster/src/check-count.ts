import { inputError } from "@clsts/errors";

export function checkCount(name: string, count: number, { least = 1, most = Infinity } = {}): void {
  if (Number.isInteger(count) && count >= least && count <= most) return;
  const range = most === Infinity ? "up" : `to ${most}`;
  const message = `${name} must be a whole number from ${least} ${range}, not ${count}.`;
  throw inputError("CLSTS_INVALID_OPTION", message);
}
